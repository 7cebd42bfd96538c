import { type Card, type CrucibleContent, cardCalled, copiesOf, pushOf } from './cards.ts';
import { FACTION_NAMES, type Faction } from './factions.ts';
import { sumOf, type Vector } from './vector.ts';

/** Card ids. */
export interface Play {
  meme: string;
  items: string[];
}

/** What one seat has to play with. */
export interface Means {
  faction: Faction;
  hand: string[];
  currency: number;
}

export interface Projection {
  push: Vector;
  /** In percent. */
  defense: number;
  cost: number;
}

export const cardsIn = ({ meme, items }: Play): string[] => [meme, ...items];

/** What a stack of cards comes to. The server scores by it, and the Tactical HUD shows it. */
export function project(content: CrucibleContent, play: Play): Projection {
  const cards = cardsIn(play)
    .map((id) => cardCalled(content, id))
    .filter((card) => card !== undefined);
  const total = (valueFor: (card: Card) => number): number => cards.reduce((sum, card) => sum + valueFor(card), 0);
  return {
    push: sumOf(...cards.map(pushOf)),
    defense: Math.min(
      content.crucible.maxDefense,
      total(({ defense }) => defense),
    ),
    cost: total((card) => (card.type === 'item' ? card.cost : 0)),
  };
}

/** Why a seat may not play this, in words for its player, or null if it may. */
export function playFault(content: CrucibleContent, { faction, hand, currency }: Means, play: Play): string | null {
  const ids = cardsIn(play);
  const { maxItems } = content.crucible;
  if (ids.some((id) => copiesOf(ids, id) > copiesOf(hand, id))) return 'You do not hold that card.';
  if (cardCalled(content, play.meme)?.type !== 'meme') return 'Items go on a Meme. Stage one first.';
  if (play.items.some((id) => cardCalled(content, id)?.type !== 'item')) return 'Only Items stack on a Meme.';
  if (play.items.length > maxItems) return `A Meme takes at most ${maxItems} Items.`;
  const { cost } = project(content, play);
  return cost > currency ? `That comes to ${cost} ${FACTION_NAMES[faction].currency}, and you have ${currency}.` : null;
}
