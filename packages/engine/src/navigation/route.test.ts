import { distance, isClearBetween, seededRandom, TICK_RATE, toSteps } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { generateMap } from '../maps/generator.ts';
import { act, box, makeWorld, place } from '../test-world.js';
import { randomOpenPoint } from '../world/open-ground.ts';
import { findPath } from './paths.ts';
import { createRoute, followRoute } from './route.ts';

const CUP = [box('wall', 1200, 800, 30, 400), box('wall', 1000, 800, 200, 30), box('wall', 1000, 1170, 200, 30)];

function arrives(world, from, goal) {
  const walker = place(world, from.x, from.y);
  const route = createRoute();
  for (let tick = 0; tick < 40 * TICK_RATE && distance(walker, goal) > 30; tick++) {
    act(world, walker, { move: toSteps(followRoute(route, world, walker, goal, 0)) });
  }
  return distance(walker, goal) <= 30;
}

test('with nothing in the way, the heading is straight', () => {
  const world = makeWorld();
  expect(followRoute(createRoute(), world, place(world, 100, 100), { x: 900, y: 900 }, 0)).toBeCloseTo(Math.PI / 4);
});

test.each([1, 30])('a path goes round a wall %i thick, wherever it lies on the grid', (thickness) => {
  for (let x = 1200; x < 1240; x += 10) {
    const world = makeWorld({ obstacles: [box('wall', x, 800, thickness, 400)] });
    const goal = { x: 1400, y: 1000 };
    const path = findPath(world.nav, { x: 1100, y: 1000 }, goal, 0);
    expect(distance(path[0], goal)).toBeLessThan(40);
    expect(path.slice(1).every((step, index) => isClearBetween(world.terrain, step, path[index]))).toBe(true);
  }
});

test('the path to where one stands leads nowhere else', () => {
  const here = { x: 500, y: 500 };
  expect(findPath(makeWorld().nav, here, { x: 501, y: 501 }, 0).filter((step) => distance(step, here) > 20)).toEqual(
    [],
  );
});

test('a wall at one edge does not block the opposite edge', () => {
  const world = makeWorld({ obstacles: [box('wall', 0, 800, 30, 400)] });
  const x = world.terrain.size - 24;
  expect(findPath(world.nav, { x, y: 700 }, { x, y: 1300 }, 0).every((step) => step.x > x - 20)).toBe(true);
});

test('a walker finds its way out of a dead end, and into one', () => {
  const [inside, behind] = [1170, 1260].map((x) => ({ x, y: 1000 }));
  expect(arrives(makeWorld({ obstacles: CUP }), inside, behind)).toBe(true);
  expect(arrives(makeWorld({ obstacles: CUP }), behind, inside)).toBe(true);
});

test('a walker crosses generated maps', () => {
  for (let seed = 0; seed < 60; seed++) {
    const world = makeWorld({ ...generateMap(3000, seed), seed });
    const random = seededRandom(seed);
    expect(arrives(world, randomOpenPoint(world, random), randomOpenPoint(world, random)), `seed ${seed}`).toBe(true);
  }
});
