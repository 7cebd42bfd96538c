import { deckFault, FACTIONS } from '@guncircle/shared';
import type { Faults } from './faults.ts';
import type { Tables } from './tables.ts';

/** The card game's rules that span rows or files. */
export function checkCrucible(tables: Tables, faults: Faults): void {
  checkNumbers(tables, faults);
  checkDecks(tables, faults);
  const { headlines } = tables;
  for (const part of ['who', 'does']) {
    if (!headlines.has(part, 'part')) faults.error(headlines.where(), `there must be at least one "${part}" part`);
  }
}

function checkNumbers({ crucible: { rules, where } }: Tables, faults: Faults): void {
  if (!rules) return;
  const { lean, points, hand, deck } = rules;
  if (lean[0] > lean[1]) faults.error(where('lean'), 'the least length must come first');
  if (points.some((score, place) => score > (points[place - 1] ?? score))) {
    faults.error(where('points'), 'a place must not score more than the one before it');
  }
  for (const type of ['meme', 'item'] as const) {
    if (hand[type] > deck[type]) {
      faults.error(where('hand', type), `a hand of ${hand[type]} cannot be drawn from a deck of ${deck[type]}`);
    }
  }
}

function checkDecks({ cards, decks, crucible: { rules } }: Tables, faults: Faults): void {
  for (const faction of FACTIONS) {
    if (!decks.has(faction, 'faction')) faults.error(decks.where(), `there is no starter deck for ${faction}`);
  }
  for (const deck of decks.rows) {
    const unknown = deck.cards.filter((id) => !cards.has(id, 'id'));
    for (const id of unknown) {
      faults.error(decks.where(deck, 'cards', deck.cards.indexOf(id)), `there is no card "${id}"`);
    }
    // A faulty card has had its own message, and would be miscounted here.
    if (unknown.length > 0 || !cards.whole || !rules) continue;
    const fault = deckFault({ cards: cards.rows, crucible: rules }, deck.cards);
    if (fault) faults.error(decks.where(deck, 'cards'), fault);
  }
}
