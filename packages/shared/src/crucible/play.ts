import { because, type Why, wordsFor } from '../words/why.ts';
import { type Card, type CrucibleContent, cardCalled, copiesOf, powerOf, pushOf } from './cards.ts';
import type { Effect } from './effects.ts';
import type { Faction } from './factions.ts';
import { ORIGIN, plus, scaled, scaledOn, type Vector } from './vector.ts';

/** Card ids. */
export interface Stack {
  meme: string;
  items: string[];
}

export interface Play extends Stack {
  /** The rival that it faces, whose push does not pull it and at whom its effects are aimed. */
  target: Faction;
  /** Adds to what everyone's points for the round are multiplied by. A seat can raise once a match. */
  raise: boolean;
}

/** Defence is in percent. */
export interface Force {
  push: Vector;
  defense: number;
}

export const NO_FORCE: Force = { push: ORIGIN, defense: 0 };

/** What a seat takes from round to round. Everyone may know it. */
export interface Position {
  currency: number;
  /** What lasts from the round before. */
  lasting: Force;
  canRaise: boolean;
}

/** What one seat has to play with. */
export interface Means extends Position {
  faction: Faction;
  hand: string[];
}

/** `card` is null for the faction's power. */
export interface SourcedEffect {
  card: string | null;
  effect: Effect;
}

/** A stack before any rival acts on it. Its push and defence are the sums of its Meme's, its Items' and what lasts. */
export interface Projection extends Force {
  /** As amplified and flipped. */
  meme: Vector;
  items: Force;
  cost: number;
  effects: SourcedEffect[];
}

export const cardsIn = ({ meme, items }: Stack): string[] => [meme, ...items];

/** The Meme's push, once this effect has had it. */
export function reshape(meme: Vector, effect: Effect): Vector {
  if (effect.kind === 'amplify') return scaled(meme, 1 + effect.percent / 100);
  return effect.kind === 'flip' ? scaledOn(meme, effect.axis, -1) : meme;
}

type Seat = Pick<Means, 'faction' | 'lasting'>;

/** What a stack comes to. The server scores by it, and the Tactical HUD shows it. */
export const project = (content: CrucibleContent, seat: Seat, stack: Stack): Projection =>
  projectCards(
    content,
    seat,
    cardsIn(stack).map((id) => cardCalled(content, id) as Card),
  );

export function projectCards(content: CrucibleContent, { faction, lasting }: Seat, cards: Card[]): Projection {
  const effects: SourcedEffect[] = [];
  const items = { ...NO_FORCE };
  let [meme, defense, cost] = [ORIGIN, lasting.defense, 0];
  for (const card of cards) {
    for (const effect of card.effects) effects.push({ card: card.id, effect });
    defense += card.defense;
    if (card.type === 'meme') meme = pushOf(card);
    else {
      items.push = plus(items.push, card.push);
      items.defense += card.defense;
      cost += card.cost;
    }
  }
  for (const effect of powerOf(content, faction)?.effects ?? []) effects.push({ card: null, effect });
  for (const { effect } of effects) meme = reshape(meme, effect);
  const push = plus(plus(meme, items.push), lasting.push);
  return { push, defense: Math.min(content.crucible.maxDefense, defense), meme, items, cost, effects };
}

/** Why a seat may not play this, or null if it may. */
export function playRefusal(content: CrucibleContent, means: Means, play: Play): Why | null {
  const { faction, hand, currency } = means;
  const ids = cardsIn(play);
  const { maxItems } = content.crucible;
  if (ids.some((id) => copiesOf(ids, id) > copiesOf(hand, id))) return because('cardNotHeld');
  if (cardCalled(content, play.meme)?.type !== 'meme') return because('needsMeme');
  if (play.items.some((id) => cardCalled(content, id)?.type !== 'item')) return because('onlyItems');
  if (play.items.length > maxItems) return because('tooManyItems', { most: maxItems });
  if (play.target === faction) return because('needsRival');
  if (play.raise && !means.canRaise) return because('alreadyRaised');
  const { cost } = project(content, means, play);
  return cost > currency ? because('tooDear', { cost, held: currency, faction }) : null;
}

/** The same, in words for its player. */
export function playFault(content: CrucibleContent, means: Means, play: Play): string | null {
  const why = playRefusal(content, means, play);
  return why && wordsFor(why);
}
