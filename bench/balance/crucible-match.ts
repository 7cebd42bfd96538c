import type { HeadlinePart } from '@guncircle/server';
import { choosePlay, Match, playsOpenTo } from '@guncircle/server';
import {
  byFaction,
  type CrucibleContent,
  FACTIONS,
  type Faction,
  noise,
  type Play,
  pick,
  type Random,
  type RoundResult,
  seededRandom,
  standingsAfter,
} from '@guncircle/shared';

export interface Game {
  content: CrucibleContent;
  headlines: HeadlinePart[];
}

export type Strategy = (game: Game, match: Match, faction: Faction, random: Random) => Play;

export interface Player {
  strategy: Strategy;
  /** Its card ids, given a starter deck of its faction. With none, it plays that deck. */
  deck?: (starter: string[], random: Random) => string[];
}

export interface Played {
  decks: Record<Faction, string[]>;
  /** 1 for the winner, shared if several tie. */
  wins: Record<Faction, number>;
  history: RoundResult[];
}

/** The table's bot, misreading each axis by up to `slip`, or else by as much as it does at a table. */
export const reader =
  (slip?: number): Strategy =>
  ({ content }, match, faction) =>
    choosePlay(content, match.knowledgeOf(faction, slip));

export const atRandom: Strategy = ({ content }, match, faction, random) =>
  pick(random, playsOpenTo(content, match.meansOf(faction))) as Play;

export function playMatch(game: Game, players: Record<Faction, Player>, seed: number): Played {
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
  for (;;) {
    const plays = byFaction((faction) => players[faction].strategy(game, match, faction, chance('players')));
    match.finishRound(match.score(plays));
    if (match.isLastRound) break;
    match.nextRound();
  }
  const winners = standingsAfter(match.history).filter(({ place }) => place === 1);
  const wins = byFaction((own) => (winners.some(({ faction }) => faction === own) ? 1 / winners.length : 0));
  return { decks, wins, history: match.history };
}

/** The share of matches that `one` wins against three `others`, taking each seat in turn. */
export function winRate(game: Game, one: Player, others: Player, matches: number): number {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const seat = FACTIONS[seed % FACTIONS.length] as Faction;
    const players = byFaction((faction) => (faction === seat ? one : others));
    wins += playMatch(game, players, seed).wins[seat];
  }
  return wins / matches;
}
