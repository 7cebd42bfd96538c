import { decode, snapshotLayout } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { BUSY, PILE_UP, simulate } from '../../bench/performance/loads.ts';
import { measureTraffic } from '../../bench/performance/traffic.ts';
import { LAGGY } from './support.js';

test('Busy costs a player at most 1,500 bytes a second, a hundredth of plain Schema', () => {
  const traffic = measureTraffic(BUSY, 30);
  expect(traffic.inView).toBeGreaterThanOrEqual(6);
  expect(traffic.down).toBeLessThanOrEqual(1500);
  expect(traffic.baseline / traffic.down).toBeGreaterThanOrEqual(100);
  expect(traffic.peakDown).toBeLessThan(4000);
  expect(traffic.up).toBeLessThanOrEqual(1000);
  expect(traffic.longestGapInView).toBeLessThanOrEqual(3);
});

test('a pile-up stays under 4,000 bytes a second, with near players updated 20 times a second', () => {
  const traffic = measureTraffic(PILE_UP, 12);
  expect(traffic.inView).toBeGreaterThanOrEqual(20);
  expect(traffic.peakDown).toBeLessThan(4000);
  expect(traffic.longestGapNear).toBeLessThanOrEqual(3);
});

test('in a pile-up, the budget loosens far tracks before it leaves shots out', () => {
  const simulation = simulate(PILE_UP, LAGGY);
  const [client] = simulation.clients;
  simulation.run(2);
  const shots = { fired: 0, sent: 0 };
  client.onSnapshot = (bytes) => {
    shots.sent += decode(snapshotLayout, bytes).gunfire?.shots.length ?? 0;
  };
  simulation.run(4, (events) => {
    shots.fired += events.filter(({ shooter }) => shooter && shooter !== client.player).length;
  });
  expect(shots.fired).toBeGreaterThan(200);
  expect(shots.sent / shots.fired).toBeGreaterThan(0.8);
});
