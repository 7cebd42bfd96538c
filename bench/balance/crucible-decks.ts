import {
  byFaction,
  type Card,
  type CrucibleContent,
  copiesOf,
  FACTIONS,
  type Faction,
  type Random,
  standingsAfter,
} from '@guncircle/shared';
import { mean } from '../report.ts';
import { type Game, type Lineup, playing, playMatch } from './crucible-match.ts';

const GENERATIONS = 10;
const MATCHES_A_GENERATION = 1500;
/** How far a card's weight moves for each standard error by which it helped. */
const LEARNING = 0.35;
/** Apart from the seeds that decks are judged on. */
const FIRST_SEED = 1_000_000;

/** One copy of a card. A second may be worth less than the first. */
interface Slot {
  card: Card;
  copy: number;
  weight: number;
}

/** A legal deck, drawn by weight. With no `random`, the likeliest one. */
function deckFrom({ crucible: rules }: CrucibleContent, slots: Slot[], random?: Random): string[] {
  const ranked = slots
    .map(({ card, weight }) => ({ card, rank: weight - (random ? Math.log(-Math.log(random())) : 0) }))
    .sort((a, b) => b.rank - a.rank);
  return (['meme', 'item'] as const).flatMap((type) =>
    ranked
      .filter(({ card }) => card.type === type)
      .slice(0, rules.deck[type])
      .map(({ card }) => card.id),
  );
}

function learn(slots: Slot[], trials: { deck: string[]; score: number }[]): void {
  const average = mean(trials.map(({ score }) => score));
  for (const slot of slots) {
    const held = trials.map(({ deck }) => Number(copiesOf(deck, slot.card.id) > slot.copy));
    const usual = mean(held);
    const terms = trials.map(({ score }, index) => ((held[index] as number) - usual) * (score - average));
    const error = Math.sqrt(mean(terms.map((term) => term ** 2)) / terms.length);
    if (error > 0) slot.weight += (LEARNING * mean(terms)) / error;
  }
}

/**
 * Searches for each faction's best deck from `pool`: decks are drawn by their cards' weights, and the cards of those that
 * score more gain weight. All four search at once, against each other, but for those that are `fixed`.
 */
export function searchDecks(game: Game, pool: Card[], fixed: Partial<Lineup> = {}): Record<Faction, string[]> {
  const weights = byFaction((faction): Slot[] =>
    pool
      .filter((card) => (card.faction ?? faction) === faction)
      .flatMap((card) =>
        Array.from({ length: game.content.crucible.maxCopies }, (_, copy) => ({ card, copy, weight: -copy })),
      ),
  );
  const players = byFaction(
    (faction) =>
      fixed[faction] ?? {
        ...playing('rivals'),
        deck: (_: string[], random: Random) => deckFrom(game.content, weights[faction], random),
      },
  );
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const matches = Array.from({ length: MATCHES_A_GENERATION }, (_, index) => {
      const { decks, history } = playMatch(game, players, FIRST_SEED + generation * MATCHES_A_GENERATION + index);
      return { decks, standings: standingsAfter(history) };
    });
    for (const faction of FACTIONS.filter((seat) => !fixed[seat])) {
      const trials = matches.map(({ decks, standings }) => ({
        deck: decks[faction],
        // Its lead over the mean of its rivals, which is less noisy than a win.
        score: standings.reduce((sum, it) => sum + (it.faction === faction ? it.points : -it.points / 3), 0),
      }));
      learn(weights[faction], trials);
    }
  }
  return byFaction((faction) => deckFrom(game.content, weights[faction]));
}
