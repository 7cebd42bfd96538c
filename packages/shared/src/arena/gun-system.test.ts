import { describe, expect, test } from 'vitest';
import { loadContent } from '../../../server/src/content/load-content.ts';
import { STATS } from '../content/types.ts';
import { cosSteps, degreesToSteps, FULL_TURN, shortestTurn, sinSteps } from '../math/angle.ts';
import { createRules } from './branch-system.ts';
import { secondsToTicks, TICK_RATE } from './constants.ts';
import { flightsOf } from './flight.ts';
import { ballisticsOf, RECOIL_KEPT, reloadTicks, startReload, stepGun, switchGun } from './gun-system.ts';
import { newLife } from './new-life.ts';
import { MAX_RANK, statFactor } from './progression.ts';
import { createTerrain } from './terrain.ts';

const content = loadContent();
const { guns } = content;
// One category, so that every gun can be tried with no branch's multipliers.
const rules = createRules({ ...content, guns: guns.map((gun) => ({ ...gun, category: 'any' })), branches: [] });
const terrain = createTerrain({ size: 8000, obstacles: [] });

const holding = (gun, points = {}, seed = 1) => ({
  ...newLife(rules, 4000, 4000, seed),
  gun,
  ranks: STATS.map((stat) => points[stat] ?? 0),
});

/** Gives the ticks at which a shot was fired. */
const hold = (state, ticks, shooting = true) =>
  Array.from({ length: ticks }, (_, tick) => tick).filter(() => stepGun(rules, state, shooting));

test('the guns differ in shape and colour, and each but the pistol must be unlocked or found', () => {
  expect(guns.slice(0, 5).map(({ id }) => id)).toEqual(['pistol', 'rifle', 'shotgun', 'sniper', 'smg']);
  expect(guns.length).toBeGreaterThanOrEqual(12);
  expect(new Set(guns.map(({ bulletColor }) => bulletColor)).size).toBe(guns.length);
  expect(new Set(guns.map((gun) => [gun.barrelLength, gun.barrelWidth, gun.barrels].join())).size).toBe(guns.length);
  const { classes } = createRules(content);
  expect(classes[0].guns).toEqual([0]);
  const unlocked = classes.flatMap((playerClass) => playerClass.guns.map((gun) => guns[gun].id));
  expect(new Set([...unlocked, ...content.supplies.flatMap(({ gun }) => gun ?? [])]).size).toBe(guns.length);
});

const gunCalled = (id) => guns.findIndex((gun) => gun.id === id);

test('each barrel fires from its own tip, at its own angle', () => {
  const index = gunCalled('hornets');
  const shot = stepGun(rules, holding(index), true);
  const flights = flightsOf(rules, terrain, { ...shot, ballistics: { ...shot.ballistics, spread: 0 } }, 0);
  const angles = guns[index].barrels.map((degrees) => Math.round(degreesToSteps(degrees)));
  expect(flights.map(({ angle }) => shortestTurn(0, angle, FULL_TURN))).toEqual(angles);
  expect(flights.map(({ y }) => y)).toEqual(angles.map((angle) => 4000 + sinSteps(angle) * guns[index].barrelLength));
});

describe('a burst', () => {
  const index = gunCalled('carbine');

  test('is finished though the trigger is let go, and then the gun waits', () => {
    const state = holding(index);
    expect([hold(state, 1), hold(state, 60, false)]).toEqual([[0], [2, 6]]);
    expect(hold(holding(index), 45)).toEqual([0, 3, 7, 37, 40, 44]);
  });

  test('that is cut short still costs the whole wait', () => {
    const state = holding(index);
    hold(state, 1);
    switchGun(rules, state, 0);
    expect(hold(state, 60)[0]).toBeGreaterThanOrEqual(secondsToTicks(guns[index].cooldown));
  });
});

test('a gun that charges fires by itself when full, and weakly when let go early', () => {
  const powerAfter = (ticks) => {
    const state = holding(gunCalled('railgun'));
    expect(hold(state, ticks)).toEqual([]);
    return stepGun(rules, state, false).power;
  };
  expect([powerAfter(1), powerAfter(27)]).toEqual([expect.closeTo(0.218, 2), expect.closeTo(0.68, 2)]);
  const state = holding(gunCalled('railgun'));
  expect(hold(state, 44)).toEqual([]);
  expect(stepGun(rules, state, true).power).toBe(1);
});

const isPlain = ({ burst, charge, barrels }) => !burst && !charge && barrels.length === 1;

describe.each(guns.flatMap((gun, index) => (isPlain(gun) ? [[gun.name, gun, index]] : [])))('%s', (_, gun, index) => {
  test.each([0, MAX_RANK])('empties its magazine on time and reloads by itself, with %i reload points', (reload) => {
    const state = holding(index, { reload });
    const haste = statFactor(rules, state, 'reload');
    const times = hold(state, 60 * TICK_RATE);
    const last = times[gun.magazine - 1];
    expect(Math.abs(last - ((gun.magazine - 1) * gun.cooldown * TICK_RATE) / haste)).toBeLessThan(1.5);
    const pause = (Math.max(gun.reloadTime, gun.cooldown) * TICK_RATE) / haste;
    expect(Math.abs(times[gun.magazine] - last - pause)).toBeLessThan(2);
  });

  test('fires more with every reload point', () => {
    const counts = Array.from({ length: MAX_RANK + 1 }, (_, reload) => hold(holding(index, { reload }), 18_000).length);
    expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
  });

  test("sends its pellets from the barrel's tip, along aim plus recoil, within its cone", () => {
    for (let seed = 0; seed < 20; seed++) {
      const shot = stepGun(rules, { ...holding(index, {}, seed), aim: FULL_TURN - 20, recoil: 70 }, true);
      const flights = flightsOf(rules, terrain, shot, 0);
      expect([shot.angle, flights.length]).toEqual([50, gun.pellets]);
      for (const { x, y, angle, speed, reach } of flights) {
        expect([x, y]).toEqual([4000 + cosSteps(50) * gun.barrelLength, 4000 + sinSteps(50) * gun.barrelLength]);
        expect(Math.abs(shortestTurn(50, angle, FULL_TURN))).toBeLessThanOrEqual(degreesToSteps(gun.spread) / 2 + 1);
        expect([speed, reach]).toEqual([gun.bulletSpeed / TICK_RATE, gun.range]);
      }
    }
  });

  test.each([0, MAX_RANK])('kicks to either side and eases back, with %i recoil points', (recoilControl) => {
    const sides = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const state = holding(index, { recoilControl }, seed);
      hold(state, 1);
      const kick = (degreesToSteps(gun.recoil) / statFactor(rules, state, 'recoilControl')) * RECOIL_KEPT;
      expect(Math.abs(Math.abs(state.recoil) - kick)).toBeLessThan(1.5);
      sides.add(Math.sign(state.recoil));
      hold(state, TICK_RATE, false);
      expect(state.recoil).toBe(0);
    }
    expect(sides).toEqual(new Set([-1, 1]));
  });

  test('pushes the shooter backwards', () => {
    const state = { ...holding(index), aim: FULL_TURN / 4 };
    hold(state, 1);
    expect(state.vx).toBe(0);
    expect(state.vy).toBeCloseTo(-gun.kickback / TICK_RATE, 1);
  });
});

test('the bullet speed stat speeds bullets', () => {
  const state = holding(0, { bulletSpeed: MAX_RANK });
  expect(ballisticsOf(rules, state).speed / guns[0].bulletSpeed).toBeCloseTo(statFactor(rules, state, 'bulletSpeed'));
});

test('a reload by hand needs room in the magazine, blocks fire and is not restarted by asking again', () => {
  const state = holding(0);
  startReload(rules, state);
  expect(hold(state, 1)).toEqual([0]);
  startReload(rules, state);
  expect(reloadTicks(rules, state)).toBe(secondsToTicks(guns[0].reloadTime));
  expect(hold(state, reloadTicks(rules, state) - 1)).toEqual([]);
  startReload(rules, state);
  hold(state, 1, false);
  expect([state.reloading, state.ammo[0]]).toEqual([0, guns[0].magazine]);
});

test('switching away and back neither fills a magazine nor cuts a cooldown', () => {
  const sniper = guns.findIndex(({ id }) => id === 'sniper');
  const state = holding(sniper);
  hold(state, 1);
  startReload(rules, state);
  const { cooldown } = state;
  switchGun(rules, state, 0);
  switchGun(rules, state, sniper);
  expect(state.cooldown).toBeGreaterThanOrEqual(cooldown);
  hold(state, 10 * TICK_RATE, false);
  expect(state.ammo[sniper]).toBe(guns[sniper].magazine - 1);
});

test('an empty gun reloads when it is drawn, and does not fire first', () => {
  const state = holding(0);
  state.ammo[1] = 0;
  switchGun(rules, state, 1);
  expect(hold(state, reloadTicks(rules, state) + 2)).toEqual([reloadTicks(rules, state) + 1]);
});
