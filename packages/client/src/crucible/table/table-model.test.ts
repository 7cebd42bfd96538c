import { expect, test } from 'vitest';
import { TableModel } from './table-model.ts';

/** A view in some round of some match, after `resolved` rounds, all of which this player won. */
const viewOf = (match, round, resolved) => ({
  you: 'LIB_LEFT',
  pills: 10 + resolved,
  unsavedPills: 0,
  match: {
    number: match,
    round: { number: round },
    pillRounds: { LIB_LEFT: Array.from({ length: resolved }, (_, index) => index + 1) },
    history: Array.from({ length: resolved }, (_, index) => ({
      number: index + 1,
      outcomes: { LIB_LEFT: { place: 1 } },
    })),
  },
});

function seatedAt(view) {
  let changed = () => {};
  const connection = {
    id: 'table',
    view,
    changes: { add: (listener) => (changed = listener) },
    refusals: new Set(),
    notices: new Set(),
    chat: { lines: [], messages: new Set() },
  };
  const table = new TableModel(connection);
  return {
    table,
    owed: () => table.reveals.value.map(({ key, pills }) => [key, pills]),
    receive(...views) {
      for (connection.view of views) changed();
    },
  };
}

test('an animation is owed once for each round, however early the next views come', () => {
  const { table, owed, receive } = seatedAt(viewOf(1, 1, 0));
  receive(viewOf(1, 1, 1), viewOf(1, 1, 1), viewOf(1, 2, 1), viewOf(1, 2, 2));
  expect(owed()).toEqual([
    ['1.1', 10],
    ['1.2', 11],
  ]);
  expect(table.pastRounds).toEqual([]);
  table.completeReveal();
  expect(table.pastRounds).toMatchObject([{ number: 1 }]);
  table.completeReveal();
  receive(viewOf(1, 2, 2), viewOf(1, 3, 2));
  expect(owed()).toEqual([]);
});

test('it is owed for a round that the page never saw end, and again in a rematch', () => {
  const { table, owed, receive } = seatedAt(viewOf(1, 1, 0));
  receive(viewOf(1, 2, 1));
  expect(owed()).toEqual([['1.1', 10]]);
  table.completeReveal();
  receive(viewOf(2, 1, 0), viewOf(2, 1, 1));
  expect(owed()).toEqual([['2.1', 10]]);
});

test('a page that loads during the animation does not show the Pill yet', () => {
  expect(seatedAt(viewOf(1, 1, 1)).owed()).toEqual([['1.1', 10]]);
});

test('a page that opens during a later debate owes nothing', () => {
  expect(seatedAt(viewOf(1, 2, 1)).owed()).toEqual([]);
});
