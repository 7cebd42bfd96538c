import { type Card, COINS, cardCalled, deckFault, deckSuits, FACTIONS, MEDKIT } from '@guncircle/shared';
import type { Faults } from './faults.ts';
import type { Tables } from './tables.ts';

const isTaken = ({ cards, items, skins }: Tables, id: string): boolean =>
  [cards, items, skins].some(({ rows }) => rows.some((row) => row.id === id));

/** Those of cards.json, and then the factions' own. A built-in one of those gives way to whatever has its id in a pack. */
export const cardsOf = (tables: Tables): Card[] => [
  ...tables.cards.rows,
  ...tables.factions.rows.flatMap(({ id, cards }) =>
    cards.filter((card) => !isTaken(tables, card.id)).map((card) => ({ ...card, faction: id })),
  ),
];

/** The card game's rules that span rows or files. */
export function checkCrucible(tables: Tables, faults: Faults): void {
  checkNumbers(tables, faults);
  checkFactions(tables, faults);
  checkDecks(tables, faults);
  const { headlines } = tables;
  for (const part of ['who', 'does']) {
    if (!headlines.has(part, 'part')) faults.error(headlines.where(), `there must be at least one "${part}" part`);
  }
}

function checkNumbers({ crucible: { rules, where } }: Tables, faults: Faults): void {
  if (!rules) return;
  const { lean, strength, points, hand, deck } = rules;
  if (lean[0] > lean[1]) faults.error(where('lean'), 'the least length must come first');
  if (strength[0] > strength[1]) faults.error(where('strength'), 'the least must come first');
  if (points.some((score, place) => score > (points[place - 1] ?? score))) {
    faults.error(where('points'), 'a place must not score more than the one before it');
  }
  for (const type of ['meme', 'item'] as const) {
    if (hand[type] > deck[type]) {
      faults.error(where('hand', type), `a hand of ${hand[type]} cannot be drawn from a deck of ${deck[type]}`);
    }
  }
}

function checkFactions(tables: Tables, faults: Faults): void {
  const { factions } = tables;
  const seen = new Set<string>();
  for (const faction of factions.rows.filter((row) => !factions.isBuiltIn(row, 'cards'))) {
    for (const [index, { id, faction: owner = faction.id }] of faction.cards.entries()) {
      const where = (field: string): string => factions.where(faction, 'cards', index, field);
      if (seen.has(id) || isTaken(tables, id) || id === COINS || id === MEDKIT)
        faults.error(where('id'), `"${id}" is already the id of something else`);
      if (owner !== faction.id) faults.error(where('faction'), `must be ${faction.id}, or left out`);
      seen.add(id);
    }
  }
}

function checkDecks(tables: Tables, faults: Faults): void {
  const {
    cards,
    factions,
    decks,
    crucible: { rules },
  } = tables;
  const all = { cards: cardsOf(tables) };
  for (const faction of FACTIONS) {
    if (!decks.has(faction, 'faction')) faults.error(decks.where(), `there is no starter deck for ${faction}`);
  }
  for (const deck of decks.rows) {
    const unknown = deck.cards.filter((id) => factions.whole && !cards.has(id, 'id') && !cardCalled(all, id));
    for (const id of unknown) {
      faults.error(decks.where(deck, 'cards', deck.cards.indexOf(id)), `there is no card "${id}"`);
    }
    // A faulty card has had its own message, and would be miscounted here.
    if (unknown.length > 0 || !cards.whole || !factions.whole || !rules) continue;
    const fault = deckFault({ ...all, crucible: rules }, deck.cards);
    if (fault) faults.error(decks.where(deck, 'cards'), fault);
    else if (!deckSuits(all, deck, deck.faction))
      faults.error(decks.where(deck, 'cards'), "it has another faction's cards");
  }
}
