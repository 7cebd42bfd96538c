import { distance } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { BUSY, PILE_UP, simulate } from '../../bench/performance/loads.ts';
import { measureTraffic } from '../../bench/performance/traffic.ts';
import { LAGGY } from './support.js';

test('Busy costs a player at most 1,500 bytes a second, a hundredth of plain Schema', () => {
  const traffic = measureTraffic(BUSY, 30, true);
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

test('in a pile-up, the shots left out are far ones: those fired nearby all arrive', () => {
  const room = simulate(PILE_UP, LAGGY);
  room.run(2);
  const [{ player, session }] = room.clients;
  const firedNearby = [];
  const heard = new Set();
  const listen = () => {
    for (const { flight } of session.world.otherBullets.incoming.values()) heard.add(flight);
  };
  room.run(12, (events) => {
    listen();
    for (const { shooter, bullets } of events) {
      // The dead look on from elsewhere.
      if (shooter && player.alive && shooter !== player && distance(shooter, player) < 120)
        firedNearby.push({ shooter, bullet: bullets[0] });
    }
    // One who dies at once is gone before the snapshot that would have told of the shot.
    for (const shot of firedNearby)
      shot.diedAtOnce ||= !shot.shooter.alive && shot.shooter.diedAt - shot.shooter.firedAt <= 3;
  });
  room.run(0.5, listen);
  const arrived = ({ bullet }) =>
    [...heard].some(({ angle, born }) => angle === bullet.angle && Math.abs(born - bullet.born) <= 1);
  const expected = firedNearby.filter(({ diedAtOnce }) => !diedAtOnce);
  expect(expected.length).toBeGreaterThan(10);
  expect(expected.filter((shot) => !arrived(shot)).length).toBe(0);
});
