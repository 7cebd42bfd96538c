import {
  type Card,
  type CrucibleContent,
  copiesOf,
  magnitude,
  pick,
  pushOf,
  type Random,
  scaled,
  stretched,
  sumOf,
} from '@guncircle/shared';

/** Two pushes are alike if their directions, at length 1, are this near: about 45 degrees. */
const ALIKE = 0.77;

export const starterCards = ({ cards, decks }: CrucibleContent): Card[] =>
  cards.filter(({ id }) => decks.some((deck) => deck.cards.includes(id)));

/** A legal deck from `pool`, with no thought in it. */
export function randomDeck({ crucible: rules }: CrucibleContent, pool: Card[], random: Random): string[] {
  const deck: string[] = [];
  for (const type of ['meme', 'item'] as const) {
    const cards = pool.filter((card) => card.type === type);
    for (const size = deck.length + rules.deck[type]; deck.length < size; ) {
      const { id } = pick(random, cards) as Card;
      if (copiesOf(deck, id) < rules.maxCopies) deck.push(id);
    }
  }
  return deck;
}

/** Whether one card can stand in for the other without leaving a deck short of a direction. */
function doesTheJobOf(card: Card, other: Card): boolean {
  const apart = sumOf(stretched(pushOf(card), 1), scaled(stretched(pushOf(other), 1), -1));
  return card.type === other.type && magnitude(apart) < ALIKE;
}

/** Swaps each card of a deck for the best-rated one in `pool` that does its job. */
export function tunedDeck(
  content: CrucibleContent,
  starter: string[],
  pool: Card[],
  ratings: Map<string, number>,
): string[] {
  const bestFirst = pool.toSorted((a, b) => (ratings.get(b.id) ?? 0) - (ratings.get(a.id) ?? 0));
  const deck = [...starter];
  for (const [place, id] of starter.entries()) {
    const card = content.cards.find((other) => other.id === id) as Card;
    const hasRoomFor = (other: Card): boolean =>
      other === card || copiesOf(deck, other.id) < content.crucible.maxCopies;
    deck[place] = bestFirst.find((other) => hasRoomFor(other) && doesTheJobOf(other, card))?.id ?? id;
  }
  return deck;
}
