import fc from 'fast-check';
import { expect, test } from 'vitest';
import { castRay, createTerrain } from '../arena/terrain.ts';
import { cosSteps, FULL_TURN, shortestTurn, sinSteps, toRadians, toSteps, wrapSteps } from './angle.ts';
import { contains, length, lerp, pointAlong, rayEntersRect, sweepCircle } from './geometry.ts';
import { seededRandom } from './random.ts';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 500 });
const whole = (min, max) => fc.integer({ min, max });
const rect = fc.record({ x: whole(0, 300), y: whole(0, 300), width: whole(1, 200), height: whole(1, 200) });
const angle = fc.oneof(
  whole(0, FULL_TURN - 1),
  whole(0, 3).map((quarters) => (quarters * FULL_TURN) / 4),
);
const ray = fc
  .tuple(whole(0, 500), whole(0, 500), angle)
  .map(([x, y, steps]) => ({ x, y, dx: cosSteps(steps), dy: sinSteps(steps) }));
const SAMPLES = Array.from({ length: 501 }, (_, index) => index / 500);
const TINY = 1e-6;

test('a ray enters a rectangle where walking along it does', () => {
  check(ray, rect, whole(0, 20), (ray, rect, padding) => {
    const at = rayEntersRect(ray, -50, 450, rect, padding);
    const inside = (along, slack) => contains(rect, pointAlong(ray, along), padding + slack);
    const walked = SAMPLES.map((share) => lerp(-50, 450, share)).find((along) => inside(along, -TINY)) ?? Infinity;
    expect(at).toBeLessThanOrEqual(walked);
    expect(at === Infinity || (at >= -50 && at <= 450 && inside(at, TINY))).toBe(true);
  });
});

test('a sweep touches a circle where walking along it does', () => {
  const end = whole(-100, 100);
  check(end, end, end, end, whole(1, 60), (x0, y0, x1, y1, radius) => {
    const share = sweepCircle(x0, y0, x1, y1, radius);
    const gap = (at) => length(lerp(x0, x1, at), lerp(y0, y1, at)) - radius;
    expect(share).toBeLessThanOrEqual(SAMPLES.find((at) => gap(at) < -TINY) ?? Infinity);
    expect(share === Infinity || (share >= 0 && share <= 1 && gap(share) < TINY)).toBe(true);
  });
});

test('a ray cast through terrain finds what trying every wall finds', () => {
  check(ray, fc.array(rect), whole(0, 30), (ray, rects, padding) => {
    const terrain = createTerrain({
      size: 500,
      obstacles: rects.map((wall, id) => ({ ...wall, id, kind: 'wall', radius: 0 })),
    });
    const nearest = Math.min(...rects.map((wall) => rayEntersRect(ray, -40, 200, wall, padding)));
    expect(castRay(terrain, ray, -40, 200, padding)?.at ?? Infinity).toBe(nearest);
  });
});

test('angles in steps agree with radians', () => {
  check(whole(-3 * FULL_TURN, 3 * FULL_TURN), angle, (steps, other) => {
    expect(sinSteps(steps)).toBeCloseTo(Math.sin(toRadians(steps)), 4);
    expect(cosSteps(steps)).toBeCloseTo(Math.cos(toRadians(steps)), 4);
    expect(toSteps(toRadians(steps))).toBe(wrapSteps(steps));
    const turn = shortestTurn(steps, other, FULL_TURN);
    expect(Math.abs(turn)).toBeLessThanOrEqual(FULL_TURN / 2);
    expect(wrapSteps(steps + turn)).toBe(other);
  });
});

test.each([0, 1, 2 ** 32 - 1])('seed %i gives numbers spread evenly from 0 to 1', (seed) => {
  const random = seededRandom(seed);
  const tenths = Array(10).fill(0);
  for (let draw = 0; draw < 10_000; draw++) tenths[Math.floor(random() * 10)]++;
  expect(tenths.map((count) => Math.abs(count - 1000) < 120)).toEqual(Array(10).fill(true));
});
