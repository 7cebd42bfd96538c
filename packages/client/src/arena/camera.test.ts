import { EDGE_PADDING } from '@guncircle/shared';
import { expect, test } from 'vitest';
import { Camera } from './camera.ts';

const ARENA = 5000;

function lagAfter(seconds: number, hertz: number): number {
  const camera = new Camera();
  const target = { x: 2000, y: 2000 };
  camera.follow(target, ARENA, 0);
  for (let frame = 0; frame < Math.round(seconds * hertz); frame++) {
    target.x += 300 / hertz;
    camera.follow(target, ARENA, 1 / hertz);
  }
  return target.x - (camera.x + camera.width / 2);
}

test.each([1 / 6, 2])('the lag after %d s is slight, and the same at 30, 60 and 144 Hz', (seconds) => {
  const lag = lagAfter(seconds, 60);
  expect(lag).toBeGreaterThan(10);
  expect(lag).toBeLessThan(40);
  expect(lagAfter(seconds, 30)).toBeCloseTo(lag, 6);
  expect(lagAfter(seconds, 144)).toBeCloseTo(lag, 6);
});

test("it stops at the arena's edge plus padding", () => {
  const camera = new Camera();
  camera.follow({ x: 0, y: ARENA }, ARENA, 0);
  expect(camera.x).toBe(-EDGE_PADDING);
  expect(camera.y + camera.height).toBe(ARENA + EDGE_PADDING);
});

test.each([
  [1280, 720],
  [7680, 4320],
  [5120, 1440],
  [768, 1024],
])('a window of %i x %i is filled with no more than 1920 x 1080', (width, height) => {
  const camera = new Camera();
  camera.fit(width, height);
  expect(Math.max(camera.width / 1920, camera.height / 1080)).toBeCloseTo(1, 9);
  expect(camera.width / camera.height).toBeCloseTo(width / height, 9);
});

test('an upright phone sees 810 x 1080, in a band across its middle', () => {
  const camera = new Camera();
  const player = { x: 2000, y: 2000 };
  camera.fit(360, 740);
  camera.follow(player, ARENA, 0);
  expect([camera.width, camera.height]).toEqual([810, 1080]);
  expect(camera.toScreen(player)).toEqual({ x: 180, y: 370 });
  expect(camera.toWorld({ x: 180, y: 130 })).toEqual({ x: 2000, y: 2000 - 540 });
});

test('it recovers from a window with no size, as in a hidden frame', () => {
  const camera = new Camera();
  for (const size of [0, 1080]) {
    camera.fit(size, size);
    camera.follow({ x: 2000, y: 2000 }, ARENA, 1);
  }
  expect(camera.x + camera.width / 2).toBe(2000);
});
