import { expect, test } from 'vitest';
import { BUSY, PILE_UP } from '../../bench/performance/loads.ts';
import { measureTraffic } from '../../bench/performance/traffic.ts';

const TEAMS = { mode: 'teams' };
const HORDE = { mode: 'horde', wave: 10 };

test.each([
  ['Busy in Teams', { ...BUSY, ...TEAMS }, 6],
  ['a pile-up in Teams', { ...PILE_UP, ...TEAMS }, 20],
  ['a pile-up of final classes round a boss', { ...PILE_UP, isLate: true }, 20],
  ['Busy in a Horde', { ...BUSY, ...HORDE }, 6],
  ['a pile-up in a Horde', { ...PILE_UP, ...HORDE }, 20],
])('%s stays under 4,000 bytes a second, with near players updated 20 times a second', (_, load, inView) => {
  const traffic = measureTraffic(load, 10);
  expect(traffic.inView).toBeGreaterThanOrEqual(inView);
  expect(traffic.peakDown).toBeLessThan(4000);
  expect(traffic.up).toBeLessThanOrEqual(1000);
  expect(traffic.longestGapNear).toBeLessThanOrEqual(3);
});
