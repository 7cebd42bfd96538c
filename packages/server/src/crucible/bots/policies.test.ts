import { byFaction, NO_FORCE } from '@guncircle/shared';
import { expect, it } from 'vitest';
import { loadContent } from '../../content/load-content.ts';
import { choosePlay } from './policies.ts';

const meme = (id, direction, impact, defense = 0) => ({ id, type: 'meme', direction, impact, defense, effects: [] });
const item = (id, push) => ({ id, type: 'item', push, defense: 0, cost: 1, effects: [] });

const content = {
  crucible: loadContent().crucible,
  powers: [],
  cards: [
    meme('right', [1, 0, 0], 4),
    meme('left', [-1, 0, 0], 4),
    meme('far-left', [-1, 0, 0], 6),
    meme('guarded-left', [-1, 0, 0], 4, 60),
    item('down', [0, -2, 0]),
    item('up', [0, 2, 0]),
  ],
};

/** Rounds whose Stubs were this far from their headlines. */
const roundsOf = (count, drift = [0, 0, 0]) =>
  Array(count).fill({
    lean: [0, 0, 0],
    stub: drift,
    outcomes: byFaction(() => ({ points: 0, distance: 0, play: { meme: 'left' } })),
  });

function choose(policy, hand, changes = {}) {
  const position = { currency: 2, lasting: NO_FORCE, canRaise: true };
  const known = { faction: 'LIB_LEFT', hand, ...position, positions: byFaction(() => position), lean: [4, 0, 0] };
  return choosePlay(content, { ...known, history: [], tells: null, opening: null, ...changes }, policy);
}

it('pushes against the headline, harder for the pull that it expects, and with what defence it can', () => {
  expect(choose('rule', ['right', 'left', 'far-left']).meme).toBe('far-left');
  expect(choose('rule', ['left', 'guarded-left']).meme).toBe('guarded-left');
});

it('adds the Item that helps, if it can pay', () => {
  const [hand, lean] = [
    ['far-left', 'up', 'down'],
    [4, 3, 0],
  ];
  expect([2, 0].map((currency) => choose('rule', hand, { lean, currency }).items)).toEqual([['down'], []]);
});

it('works the mood out from history', () => {
  const memeOf = (policy) =>
    choose(policy, ['left', 'right'], { lean: [1, 0, 0], history: roundsOf(2, [-4, 0, 0]) }).meme;
  expect(['rule', 'history'].map(memeOf)).toEqual(['left', 'right']);
});

it('saves its currency from a small gain, except in the last round', () => {
  const itemsOf = (policy, rounds) =>
    choose(policy, ['far-left', 'down'], { lean: [4, 1, 0], history: roundsOf(rounds) }).items;
  expect([itemsOf('history', 0), itemsOf('currency', 0), itemsOf('currency', 4)]).toEqual([['down'], [], ['down']]);
});

it('faces the rival whose push would drag it furthest off', () => {
  const tells = {
    ...byFaction(() => ({ signs: [1, 0, 0], raise: false })),
    AUTH_RIGHT: { signs: [-1, 0, 0], raise: false },
  };
  const targetOf = (policy) =>
    choose(policy, ['left'], { lean: [8, 0, 0], tells, opening: { meme: 'left', raise: false } }).target;
  expect(['currency', 'rivals'].map(targetOf)).toEqual(['LIB_RIGHT', 'AUTH_RIGHT']);
});
