import { byFaction, type CrucibleContent } from '@guncircle/shared';
import { expect, it } from 'vitest';
import { choosePlay } from './bot.ts';

const meme = (id, x, defense = 0) => ({ id, type: 'meme', direction: [x, 0, 0], impact: Math.abs(x), defense });
const item = (id, push, defense, cost) => ({ id, type: 'item', push, defense, cost });

const content = {
  cards: [
    meme('right', 4),
    meme('left', -4),
    meme('far-left', -7),
    meme('guarded-left', -4, 60),
    item('down', [0, -2, 0], 0, 1),
    item('up', [0, 2, 0], 0, 1),
  ],
  crucible: { rounds: 5, maxItems: 3, maxDefense: 80, rivalPull: -1 },
} as CrucibleContent;

/** Rounds in which every rival answered a Stub of 6 with this push. */
const roundsOf = (count, x) => Array(count).fill({ stub: [6, 0, 0], outcomes: byFaction(() => ({ push: [x, 0, 0] })) });

const choose = (hand, changes = {}) =>
  choosePlay(content, { faction: 'LIB_LEFT', hand, currency: 3, reading: [4, 0, 0], history: [], ...changes });

it('pushes against the headline, and harder for the pull that it expects', () => {
  expect(choose(['right', 'left', 'far-left']).meme).toBe('far-left');
});

it('stops allowing for rivals who have been seen not to push', () => {
  expect(choose(['left', 'far-left'], { history: roundsOf(4, 0) }).meme).toBe('left');
});

it('prefers defence to the same push without it', () => {
  expect(choose(['left', 'guarded-left']).meme).toBe('guarded-left');
});

it('adds the Item that helps, if it can pay', () => {
  const [hand, reading] = [
    ['far-left', 'up', 'down'],
    [4, 3, 0],
  ];
  expect(choose(hand, { reading }).items).toEqual(['down']);
  expect(choose(hand, { reading, currency: 0 }).items).toEqual([]);
});

it('saves its currency from a small gain, except in the last round', () => {
  const itemsAfter = (rounds) =>
    choose(['far-left', 'down'], { reading: [4, 0.7, 0], history: roundsOf(rounds, -3.6) }).items;
  expect(itemsAfter(3)).toEqual([]);
  expect(itemsAfter(4)).toEqual(['down']);
});
