import { expect, test } from 'vitest';
import { BUSY, PILE_UP } from '../../bench/performance/loads.ts';
import { measureTraffic } from '../../bench/performance/traffic.ts';

const TEAMS = { mode: 'teams', matchRules: { scoreLimit: 0 } };
const HORDE = { mode: 'horde', wave: 10 };

test.each([
  ['Busy in Teams', { ...BUSY, ...TEAMS }, 6],
  ['a pile-up in Teams', { ...PILE_UP, ...TEAMS }, 20],
  ['a pile-up of final classes round a boss', { ...PILE_UP, isLate: true }, 20],
  [
    'a pile-up of four teams under friendly fire',
    { ...PILE_UP, ...TEAMS, matchRules: { teams: 4, friendlyFire: true } },
    15,
  ],
  ['a pile-up that ends its free-for-all', { ...PILE_UP, isLate: true, matchRules: { minutes: 0.13 } }, 20],
  ['a pile-up in Capture the Flag', { ...PILE_UP, mode: 'ctf', isLate: true }, 20],
  ['a pile-up on the hill', { ...PILE_UP, mode: 'hill', isLate: true }, 20],
  ['a pile-up of squads in the last circle', { ...PILE_UP, mode: 'last', matchRules: { squad: 4 } }, 10],
  ['Busy in a Horde', { ...BUSY, ...HORDE }, 6],
  ['a pile-up in a Horde', { ...PILE_UP, ...HORDE }, 20],
])('%s stays under 4,000 bytes a second, with near players updated 20 times a second', (_, load, inView) => {
  const traffic = measureTraffic(load, 10);
  expect(traffic.inView).toBeGreaterThanOrEqual(inView);
  expect(traffic.peakDown).toBeLessThan(4000);
  expect(traffic.up).toBeLessThanOrEqual(1000);
  expect(traffic.longestGapNear).toBeLessThanOrEqual(3);
});
