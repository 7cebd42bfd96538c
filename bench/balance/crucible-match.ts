import { botPlay, choosePlay, type HeadlinePart, leanOf, Match, type Policy, stacksOpenTo } from '@guncircle/server';
import {
  type BotLevel,
  byFaction,
  type CrucibleContent,
  FACTIONS,
  type Faction,
  leadingRival,
  noise,
  type Play,
  pick,
  type Random,
  type RoundResult,
  type Stack,
  scaled,
  seededRandom,
  signsOf,
  standingsAfter,
  type Vector,
} from '@guncircle/shared';
import { mean } from '../report.ts';

export interface Game {
  content: CrucibleContent;
  headlines: HeadlinePart[];
}

/** It is asked twice a round: for a Meme, and then for Items. */
export type Strategy = (game: Game, match: Match, faction: Faction, random: Random) => Play;

export interface Player {
  strategy: Strategy;
  /** Its card ids, given a starter deck of its faction. With none, it plays that deck. */
  deck?: (starter: string[], random: Random) => string[];
}

export type Lineup = Record<Faction, Player>;

export const everySeat = (player: Player): Lineup => byFaction(() => player);

export interface Played {
  decks: Record<Faction, string[]>;
  /** 1 for the winner, shared if several tie. */
  wins: Record<Faction, number>;
  history: RoundResult[];
}

export const playing = (policy: Policy): Player => ({
  strategy: ({ content }, match, faction) => choosePlay(content, match.knowledgeOf(faction), policy),
});

/** A table's bot. */
export const botAt = (level: BotLevel): Player => ({
  strategy: (_, match, faction, random) => botPlay(match, faction, level, random),
});

/** It knows which way each half of a headline leans on each axis, and takes them all to lean as far as is usual. */
export function knowingSigns(game: Game, policy: Policy): Player {
  const usual = mean(game.headlines.flatMap(({ lean }) => lean.filter(Boolean).map(Math.abs)));
  const guess = ({ lean }: HeadlinePart): Vector => scaled(signsOf(lean), usual);
  return {
    strategy({ content }, match, faction) {
      const leans = match.headlines.map(({ who, does }) => leanOf(content.crucible, guess(who), guess(does)));
      const history = match.history.map((round, index) => ({ ...round, lean: leans[index] as Vector }));
      return choosePlay(content, { ...match.knowledgeOf(faction), lean: leans.at(-1) as Vector, history }, policy);
    },
  };
}

export const atRandom: Strategy = ({ content }, match, faction, random) => {
  const meme = match.openings?.[faction].meme;
  const stacks = stacksOpenTo(content, match.meansOf(faction)).filter((stack) => !meme || stack.meme === meme);
  return { ...(pick(random, stacks) as Stack), target: leadingRival(faction, match.history), raise: false };
};

export function playMatch(game: Game, players: Lineup, seed: number): Played {
  // A stream for each purpose, so that two trials with one seed see the same headlines.
  const streams = new Map<string, Random>(
    ['headline', 'draw', 'bots', 'players', ...FACTIONS].map((purpose, index) => [
      purpose,
      seededRandom(Math.floor(noise(seed, index) * 2 ** 32)),
    ]),
  );
  const chance = (purpose: string): Random => streams.get(purpose) as Random;
  const decks = byFaction((faction) => {
    const starters = game.content.decks.filter((deck) => deck.faction === faction);
    const starter = pick(chance(faction), starters)?.cards ?? [];
    return players[faction].deck?.(starter, chance(faction)) ?? starter;
  });
  const match = new Match({ ...game, chance }, decks);
  const ask = (): Record<Faction, Play> =>
    byFaction((faction) => players[faction].strategy(game, match, faction, chance('players')));
  for (;;) {
    match.openings = ask();
    match.finishRound(match.score(ask()));
    if (match.isLastRound) break;
    match.nextRound();
  }
  const winners = standingsAfter(match.history).filter(({ place }) => place === 1);
  const wins = byFaction((own) => (winners.some(({ faction }) => faction === own) ? 1 / winners.length : 0));
  return { decks, wins, history: match.history };
}

/** The share of matches that `one` wins against three `others`, taking each seat in turn. */
export function winRate(
  game: Game,
  one: Lineup,
  others: Lineup,
  matches: number,
  seats: readonly Faction[] = FACTIONS,
): number {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const seat = seats[seed % seats.length] as Faction;
    const players = byFaction((faction) => (faction === seat ? one : others)[faction]);
    wins += playMatch(game, players, seed).wins[seat];
  }
  return wins / matches;
}
