import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clearOf, NORTH, pinToRim, toMap, turnTowards } from './transform.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyPoint = fc.record({ x: between(0, 5000), y: between(0, 5000) });
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

test('at every heading, ahead is up and the right hand is right, in proportion to the distance', () => {
  const property = fc.property(
    anyPoint,
    between(-20, 20),
    between(1, 3000),
    between(0.01, 1),
    (player, heading, gap, scale) => {
      // With y growing downwards, a larger angle is a turn clockwise: to the right.
      const at = (turn) => ({
        x: player.x + Math.cos(heading + turn) * gap,
        y: player.y + Math.sin(heading + turn) * gap,
      });
      expect(toMap(at(0), player, heading, scale)).toEqual(near(0, -gap * scale));
      expect(toMap(at(Math.PI / 2), player, heading, scale)).toEqual(near(gap * scale, 0));
      expect(toMap(at(Math.PI), player, heading, scale)).toEqual(near(0, gap * scale));
      expect(toMap(player, player, heading, scale)).toEqual(near(0, 0));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('facing north, the map lies as the screen does', () => {
  expect(toMap({ x: 130, y: 60 }, { x: 100, y: 100 }, NORTH, 0.5)).toEqual(near(15, -20));
});

test('a landmark out of range is pinned to the rim in its own direction', () => {
  expect(pinToRim({ x: 300, y: -400 }, 50)).toEqual(near(30, -40));
  expect(pinToRim({ x: 3, y: 4 }, 50)).toEqual({ x: 3, y: 4 });
  expect(pinToRim({ x: 0, y: 0 }, 50)).toEqual({ x: 0, y: 0 });
});

test('the map turns the short way, gradually, and alike at any frame rate', () => {
  const after = (frames) =>
    Array.from({ length: frames }).reduce((heading) => turnTowards(heading, -3, 0.1 / frames), 3);
  expect(after(3)).toBeGreaterThan(3.05);
  expect(after(3)).toBeLessThan(3.2);
  expect(after(15)).toBeCloseTo(after(3), 9);
});

test('a mark that would cover the N moves inwards, and keeps its direction', () => {
  const north = { x: 0, y: -31 };
  expect(clearOf(north, [north], 13)).toEqual(near(0, -18));
  expect(clearOf(north, [north, { x: 0, y: -10 }], 13)).toBeNull();
  expect(clearOf({ x: 31, y: 0 }, [north], 13)).toEqual(near(31, 0));
  const property = fc.property(between(-3, 3), between(1, 31), (angle, radius) => {
    const { x, y } = clearOf({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) }, [north], 13);
    expect(Math.hypot(x - north.x, y - north.y)).toBeGreaterThanOrEqual(13);
    expect(Math.atan2(y, x)).toBeCloseTo(angle, 6);
  });
  fc.assert(property, { seed: 1 });
});
