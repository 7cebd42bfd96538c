import { distance, PLAYER_RADIUS } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { act, box, EAST, makeWorld, place, run, step } from '../test-world.js';
import { PATIENCE_TICKS } from './input-queue.ts';

test.each([0, 10, 30])('players %i apart are pushed apart softly and equally', (gap) => {
  const world = makeWorld();
  const [a, b] = [place(world, 1000, 1000), place(world, 1000 + gap, 1000)];
  run(world, 2);
  expect(distance(a, b)).toBeLessThan(2 * PLAYER_RADIUS);
  run(world, 120);
  expect(distance(a, b)).toBeGreaterThan(2 * PLAYER_RADIUS - 1);
  expect((a.x + b.x) / 2).toBeCloseTo(1000 + gap / 2, 0);
});

test('players who do not touch are left alone', () => {
  const world = makeWorld();
  const [a] = [1000, 1000 + 2 * PLAYER_RADIUS].map((x) => place(world, x, 1000));
  run(world, 10);
  expect(a.x).toBe(1000);
});

test('a player can be shoved up to a wall, but not into it', () => {
  const world = makeWorld({ obstacles: [box('wall', 1100, 800, 10, 400)] });
  const [pusher, pushed] = [950, 1000].map((x) => place(world, x, 1000));
  act(world, pusher, { move: EAST }, 200);
  expect(pushed.x).toBe(1100 - PLAYER_RADIUS);
  expect(pusher.x).toBeLessThan(pushed.x);
});

test('a player whose inputs are late stores up no shove', () => {
  const world = makeWorld();
  const [a] = [1000, 1001].map((x) => place(world, x, 1000));
  for (let tick = 0; tick < PATIENCE_TICKS; tick++) step(world);
  expect(Math.abs(a.vx)).toBeLessThan(8);
});
