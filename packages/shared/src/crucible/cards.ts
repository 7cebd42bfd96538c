import { because, type Why, wordsFor } from '../words/why.ts';
import type { Effect } from './effects.ts';
import type { Faction } from './factions.ts';
import { stretched, type Vector } from './vector.ts';

interface CardFace {
  id: string;
  name: string;
  /** A line of flavour. */
  text: string;
  /** Coordinate Defense, in percent. */
  defense: number;
  /** In Pills. Null for one that can only be given. Everyone owns the cards of the starter decks. */
  price: number | null;
  effects: Effect[];
  /** Only this faction can play it, but for in a draft. */
  faction?: Faction | undefined;
}

interface Meme extends CardFace {
  type: 'meme';
  /** Of any length. */
  direction: Vector;
  /** Vector Impact: the length of its push. */
  impact: number;
}

interface ItemCard extends CardFace {
  type: 'item';
  push: Vector;
  /** In the faction's currency. */
  cost: number;
}

/** A content file may write `type` in any letter case. It is lower case from the loader on. */
export type Card = Meme | ItemCard;

export interface Deck {
  id: string;
  name: string;
  /** Card ids, a card twice for two copies. */
  cards: string[];
}

export interface StarterDeck extends Deck {
  faction: Faction;
  description: string;
}

/** A faction's effects, which act in every round as if they were on its Meme. */
export interface Power {
  faction: Faction;
  name: string;
  /** How to make the most of it. */
  plan: string;
  effects: Effect[];
}

/** The numbers of the game. */
export interface CrucibleRules {
  /** Whether the game has a Crucible at all. */
  enabled: boolean;
  rounds: number;
  /** For a Meme, and then for Items. */
  debateSeconds: number;
  itemSeconds: number;
  /** How long a round's result stays, after its animation. */
  boardSeconds: number;
  /** How long a quick match waits for more people. */
  lobbySeconds: number;
  /** The points for each place, from first to fourth. */
  points: number[];
  /** What the points are multiplied by in the last rounds, and what a raise adds to that. */
  topStakes: number;
  raise: number;
  startingCurrency: number;
  currencyPerRound: number;
  maxItems: number /** In percent. */;
  maxDefense: number;
  /** What the mean of the rivals' pushes is multiplied by. Below 0 it is a backlash, which drags the opposite way. */
  rivalPull: number;
  /** The least and the greatest length of a headline's lean. */
  lean: [number, number];
  /** Each match multiplies a phrase's lean on each axis by a secret number in this range. */
  strength: [number, number];
  /** The most that a match's secret mood adds to every Stub, on each axis. */
  mood: number;
  /** The most that the secret draw adds on each axis. */
  draw: number;
  hand: Record<Card['type'], number>;
  deck: Record<Card['type'], number>;
  maxCopies: number;
}

/** The public part of the card game's content. */
export interface CrucibleContent {
  crucible: CrucibleRules;
  cards: Card[];
  decks: StarterDeck[];
  powers: Power[];
}

export const MAX_DECKS = 12;

export const pushOf = (card: Card): Vector =>
  card.type === 'meme' ? stretched(card.direction, card.impact) : card.push;

const indexes = new WeakMap<Card[], Map<string, Card>>();

export function cardCalled({ cards }: Pick<CrucibleContent, 'cards'>, id: string): Card | undefined {
  const index = indexes.get(cards) ?? new Map(cards.map((card) => [card.id, card]));
  if (!indexes.has(cards)) indexes.set(cards, index);
  return index.get(id);
}

export const powerOf = ({ powers }: CrucibleContent, faction: Faction): Power | undefined =>
  powers.find((power) => power.faction === faction);

/** The factions whose own cards are among these. */
export const factionsIn = (content: Pick<CrucibleContent, 'cards'>, ids: readonly string[]): Faction[] => [
  ...new Set(ids.flatMap((id) => cardCalled(content, id)?.faction ?? [])),
];

export const deckSuits = (content: Pick<CrucibleContent, 'cards'>, { cards }: Deck, faction: Faction): boolean =>
  factionsIn(content, cards).every((owner) => owner === faction);

export const copiesOf = (ids: readonly string[], id: string): number => ids.filter((other) => other === id).length;

/** Why these cards are not a deck, or null if they are. */
export function deckRefusal(content: Pick<CrucibleContent, 'cards' | 'crucible'>, ids: readonly string[]): Why | null {
  const { deck, maxCopies } = content.crucible;
  const counts = { meme: 0, item: 0 };
  for (const id of ids) {
    const card = cardCalled(content, id);
    if (!card) return because('unknownCard', { id });
    if (copiesOf(ids, id) > maxCopies) return because('tooManyCopies', { most: maxCopies, name: card.name });
    counts[card.type]++;
  }
  if (factionsIn(content, ids).length > 1) return because('mixedFactions');
  if (counts.meme === deck.meme && counts.item === deck.item) return null;
  return because('deckSize', { memes: deck.meme, items: deck.item, hasMemes: counts.meme, hasItems: counts.item });
}

/** The same, in words. */
export function deckFault(content: Pick<CrucibleContent, 'cards' | 'crucible'>, ids: readonly string[]): string | null {
  const why = deckRefusal(content, ids);
  return why && wordsFor(why);
}
