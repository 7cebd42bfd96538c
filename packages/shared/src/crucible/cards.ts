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

/** The numbers of the game. */
export interface CrucibleRules {
  rounds: number;
  debateSeconds: number;
  /** How long a round's result stays, after its animation. */
  boardSeconds: number;
  /** How long a quick match waits for more people. */
  lobbySeconds: number;
  /** The points for each place, from first to fourth. */
  points: number[];
  startingCurrency: number;
  currencyPerRound: number;
  maxItems: number;
  /** In percent. */
  maxDefense: number;
  /** What the mean of the rivals' pushes is multiplied by. Below 0 it is a backlash, which drags the opposite way. */
  rivalPull: number;
  /** The least and the greatest length of a headline's lean. */
  lean: [number, number];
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
}

export const MAX_DECKS = 12;

export const pushOf = (card: Card): Vector =>
  card.type === 'meme' ? stretched(card.direction, card.impact) : card.push;

export const cardCalled = ({ cards }: Pick<CrucibleContent, 'cards'>, id: string): Card | undefined =>
  cards.find((card) => card.id === id);

export const copiesOf = (ids: readonly string[], id: string): number => ids.filter((other) => other === id).length;

/** Why these cards are not a deck, or null if they are. */
export function deckFault(content: Pick<CrucibleContent, 'cards' | 'crucible'>, ids: readonly string[]): string | null {
  const { deck, maxCopies } = content.crucible;
  const counts = { meme: 0, item: 0 };
  for (const id of ids) {
    const card = cardCalled(content, id);
    if (!card) return `There is no card ${JSON.stringify(id)}.`;
    if (copiesOf(ids, id) > maxCopies) return `A deck may have at most ${maxCopies} of ${card.name}.`;
    counts[card.type]++;
  }
  if (counts.meme === deck.meme && counts.item === deck.item) return null;
  return `A deck is ${deck.meme} Memes and ${deck.item} Items, and this has ${counts.meme} and ${counts.item}.`;
}
