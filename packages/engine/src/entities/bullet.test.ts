import { MAX_RANK, MAX_REWIND_TICKS, PLAYER_RADIUS, statFactor, TICK_MS, TOP_SPEED } from '@guncircle/shared';
import { describe, expect, test } from 'vitest';
import {
  act,
  adjust,
  box,
  content,
  hitsIn,
  makeWorld,
  ofType,
  place,
  ranksIn,
  run,
  shoot,
  steadyRules,
  WEST,
} from '../test-world.js';
import { MAX_STEPS_PER_TICK } from '../world/input-queue.ts';
import { CRITICAL_FACTOR } from './bullet.ts';

const FASTEST = { bulletSpeed: 5000, range: 900, bulletSize: 3, barrelLength: 60 };
const victims = (events) => hitsIn(events).map(({ target }) => target.id);

function duel(gap, gun = {}, obstacles = []) {
  const world = makeWorld({ rules: steadyRules(gun), obstacles });
  return { world, shooter: place(world, 1000, 1000), target: place(world, 1000 + gap, 1000) };
}

test('a bullet hurts only the first body in its way, and says whose it was and from where', () => {
  const { world, shooter, target } = duel(200, FASTEST);
  place(world, 1245, 1000);
  const events = shoot(world, shooter);
  expect(victims(events)).toEqual([target.id]);
  expect(target.hp).toBe(target.maxHp - content.guns[0].damage);
  expect(hitsIn(events)[0]).toMatchObject({ source: shooter, cause: { kind: 'bullet' }, from: Math.PI });
});

test.each([
  [-1, 1],
  [1, 0],
])('a bullet that passes %i from touching makes %i hits', (clearance, hits) => {
  const world = makeWorld({ rules: steadyRules(FASTEST) });
  const shooter = place(world, 1000, 1000);
  place(world, 1400, 1000 + PLAYER_RADIUS + FASTEST.bulletSize + clearance);
  expect(victims(shoot(world, shooter))).toHaveLength(hits);
});

test('a bullet that flies further in a tick than a body is wide hits at every distance', () => {
  for (let gap = 50; gap < 400; gap += 11) {
    const { world, shooter, target } = duel(gap, FASTEST);
    expect(victims(shoot(world, shooter))).toEqual([target.id]);
  }
});

test('a body nearer than the tip of the barrel is hit', () => {
  const { world, shooter, target } = duel(PLAYER_RADIUS, FASTEST);
  expect(victims(act(world, shooter, { shooting: true }))).toEqual([target.id]);
});

test('a bullet ends at its range', () => {
  const reach = FASTEST.barrelLength + FASTEST.range + FASTEST.bulletSize + PLAYER_RADIUS;
  const hits = [reach - 1, reach + 1].map((gap) => {
    const { world, shooter } = duel(gap, FASTEST);
    return victims(shoot(world, shooter)).length;
  });
  expect(hits).toEqual([1, 0]);
});

test('a bullet ends at the edge of the arena', () => {
  const world = makeWorld({ rules: steadyRules() });
  const [bullet] = shoot(world, place(world, 200, 1000, { aim: WEST }))[0].bullets;
  expect(bullet.x + bullet.dx * bullet.at).toBe(0);
});

test('a thin wall stops the fastest bullet, wherever it stands', () => {
  for (let x = 1070; x < 1300; x += 13) {
    const { world, shooter } = duel(x - 1000 + 10 + PLAYER_RADIUS, FASTEST, [box('wall', x, 900, 10, 200)]);
    expect(victims(shoot(world, shooter))).toEqual([]);
  }
});

test.each([1, 4, 9])('a wall %i thick parts two who are pressed against it, whatever the bullet', (thickness) => {
  for (const bulletSize of [3, 5, 20]) {
    const wall = box('wall', 1000 + PLAYER_RADIUS, 900, thickness, 200);
    const { world, shooter } = duel(2 * PLAYER_RADIUS + thickness, { bulletSize }, [wall]);
    expect(victims(shoot(world, shooter))).toEqual([]);
  }
});

test.each([0, MAX_REWIND_TICKS])('a barrel that pokes through a wall hits nobody, at %i ticks of lag', (lag) => {
  const { world, shooter } = duel(80, FASTEST, [box('wall', 1000 + PLAYER_RADIUS, 900, 10, 200)]);
  run(world, 30);
  const events = shoot(world, shooter, { viewTick: world.tick + 1 - lag });
  expect(events.map(({ type }) => type)).toEqual(['shot']);
});

test.each(['slow', 'cover'])('a %s zone does not stop bullets', (kind) => {
  const { world, shooter, target } = duel(300, {}, [box(kind, 1100, 900, 300, 200)]);
  expect(victims(shoot(world, shooter))).toEqual([target.id]);
});

test('the damage stat and a critical hit multiply damage', () => {
  const { world, shooter, target } = duel(200, { critChance: 1, damage: 10 });
  adjust(world, shooter, { ranks: ranksIn('damage', 3) });
  shoot(world, shooter);
  expect(target.maxHp - target.hp).toBeCloseTo(10 * CRITICAL_FACTOR * statFactor(world.rules, shooter, 'damage'));
  expect(target.maxHp - target.hp).toBeGreaterThan(10 * CRITICAL_FACTOR);
});

test.each([0, MAX_RANK])('criticals come as often as the gun and %i points say', (rank) => {
  const world = makeWorld({ rules: steadyRules({ critChance: 0.08, cooldown: 0.03, magazine: 500 }) });
  const shooter = place(world, 1000, 1000);
  adjust(world, shooter, { ranks: ranksIn('crit', rank) });
  const shots = ofType(act(world, shooter, { shooting: true }, 3000), 'shot');
  const share = shots.filter(({ bullets }) => bullets[0].critical).length / shots.length;
  expect(share).toBeCloseTo(Math.min(1, 0.08 * statFactor(world.rules, shooter, 'crit')), 1);
});

describe('lag compensation', () => {
  /** The target left the line of fire `ago` ticks before the shot. The shooter's screen was `lag` ticks old. */
  function hitsDodger(ago, lag, pace = TOP_SPEED) {
    const { world, shooter, target } = duel(100, FASTEST);
    run(world, 40);
    for (let tick = 1; tick < ago; tick++) {
      adjust(world, target, { y: target.y + pace });
      run(world, 1);
    }
    adjust(world, target, { y: target.y + pace });
    return victims(shoot(world, shooter, { viewTick: world.tick + 1 - lag })).length === 1;
  }

  test('a shot hits what the shooter saw, and only that', () => {
    expect([10, 9.5, 0].map((lag) => hitsDodger(10, lag))).toEqual([true, true, false]);
  });

  test('it reaches back 400 ms and no further', () => {
    expect(MAX_REWIND_TICKS * TICK_MS).toBeCloseTo(400);
    expect(hitsDodger(MAX_REWIND_TICKS, 40)).toBe(true);
    expect(hitsDodger(MAX_REWIND_TICKS + 4, MAX_REWIND_TICKS + 4)).toBe(false);
  });

  test('a target cannot escape it by catching up on late inputs', () => {
    expect(hitsDodger(MAX_REWIND_TICKS, MAX_REWIND_TICKS, TOP_SPEED * MAX_STEPS_PER_TICK)).toBe(true);
  });

  test('a view of the future counts as the present', () => {
    const { world, shooter } = duel(300);
    expect(act(world, shooter, { shooting: true, viewTick: 200 })[0].bullets[0].born).toBe(world.tick);
  });
});
