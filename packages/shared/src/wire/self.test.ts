import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadContent } from '../../../server/src/content/load-content.ts';
import { createRules } from '../arena/branch-system.ts';
import { PRECISION } from '../arena/constants.ts';
import { newLife } from '../arena/new-life.ts';
import { decode, encode, WireError } from './bits.ts';
import { blankSelf, diffSelf, patchSelf, SELF_FIELDS, selfChangesLayout } from './self.ts';

const content = loadContent();
const life = newLife(createRules(content), 0, 0, 0);
const FINE = ['x', 'y', 'vx', 'vy', 'cooldown'];
const whole = fc.integer({ min: -(2 ** 24), max: 2 ** 24 });

// Built from a real state, so that a field which the layout forgets fails the test.
function anyLike([name, value]) {
  if (Array.isArray(value)) return [name, fc.tuple(...value.map(() => whole))];
  if (typeof value === 'boolean') return [name, fc.boolean()];
  return [name, FINE.includes(name) ? whole.map((parts) => parts / PRECISION) : whole];
}
const anySelf = fc.record({
  state: fc.record(Object.fromEntries(Object.entries(life).map(anyLike))),
  vitals: fc.record({
    hp: fc.nat(1000),
    xp: fc.nat(1e7),
    kills: fc.nat(1000),
    rank: fc.nat(50),
    coins: fc.nat(1e7),
    unsavedCoins: fc.nat(1e7),
    combo: fc.nat(99),
    comboEndsAt: fc.nat(1e8),
    medkits: fc.nat(2),
    burning: whole,
    perkPicks: whole,
    looted: fc.nat(2 ** 24),
  }),
});

test('a difference, once sent, turns the expected self into the real one', () => {
  const property = fc.property(anySelf, anySelf, fc.boolean(), (expected, actual, fromZero) => {
    const bytes = encode(selfChangesLayout, diffSelf(expected, actual, fromZero));
    expect(patchSelf(structuredClone(expected), decode(selfChangesLayout, bytes))).toEqual(actual);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('a change in any one field is noticed', () => {
  const fields = SELF_FIELDS.length + content.guns.length;
  const blank = blankSelf(content.guns.length);
  for (let index = 0; index < fields; index++) {
    const changed = patchSelf(blankSelf(content.guns.length), { whole: false, differences: [{ index, value: 1 }] });
    expect(diffSelf(blank, changed, false).differences).toEqual([{ index, value: 1 }]);
  }
  expect(fields).toBeGreaterThan(30);
});

test('a right prediction costs one byte at most', () => {
  const self = { state: life, vitals: { hp: 99.5, xp: 3, kills: 0 } };
  expect(encode(selfChangesLayout, diffSelf(self, self, false))).toHaveLength(1);
});

test('a living player is never told that they have no health', () => {
  const changes = diffSelf(blankSelf(content.guns.length), { state: life, vitals: { hp: 0.1, xp: 0, kills: 0 } }, true);
  expect(patchSelf(blankSelf(content.guns.length), changes).vitals.hp).toBe(1);
});

test('a difference in a field that does not exist is refused', () => {
  expect(() => patchSelf(blankSelf(1), { whole: false, differences: [{ index: 999, value: 1 }] })).toThrow(WireError);
});
