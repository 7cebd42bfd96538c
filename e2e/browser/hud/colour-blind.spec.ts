import { addZombie, join, place } from '../../../bench/virtual-room/staging.ts';
import { expect, texts } from '../fixtures.js';
import { test } from './scene.js';

/** Where the lower left quarter of each figure, clear of its gun and its name, is brighter than the ground. */
const silhouettes = ({ page }, places) =>
  page.getByLabel('Arena').evaluate(async (canvas, places) => {
    const { view } = await spy.nextFrame();
    const zoom = canvas.width / view.width;
    const side = 36 * zoom;
    return places.map(({ x, y }) => {
      const { data } = canvas
        .getContext('2d')
        .getImageData((x - view.x) * zoom - side, (y - view.y) * zoom, side, side);
      return Array.from({ length: data.length / 4 }, (_, at) => Math.max(...data.subarray(4 * at, 4 * at + 3)) > 110);
    });
  }, places);

/** What two silhouettes do not share, as a share of all that they cover. */
const unlikeness = (one, other) =>
  one.filter((lit, at) => lit !== other[at]).length / one.filter((lit, at) => lit || other[at]).length;

test('oneself, an ally, an enemy and a zombie have four silhouettes', async ({ stage }) => {
  const browser = { viewport: { width: 1920, height: 1080 } };
  const ada = await stage({ mode: 'teams', browser, stored: { colourBlind: true } });
  const { host, body } = ada;
  const { x, y } = ada.clearing();
  const others = ['Bob', 'Cy'].map((name) => join(host, name));
  for (const other of others) place(host, other, other.team === body.team ? x - 120 : x + 120, y);
  addZombie(host, 0, { x: x + 500, y });
  await ada.moveTo({ x, y });
  expect(texts(await ada.frame())).toEqual(expect.arrayContaining(['Bob', 'Cy']));
  const figures = [ada.latest.self, ...ada.latest.players, ...ada.latest.zombies].map(({ x, y }) => ({ x, y }));
  const shapes = await silhouettes(ada, figures);
  expect(shapes.map((shape) => shape.filter(Boolean).length >= 150)).toEqual([true, true, true, true]);
  const all = shapes.flatMap((shape, index) => shapes.slice(0, index).map((other) => unlikeness(shape, other)));
  expect(Math.min(...all)).toBeGreaterThan(0.2);
});
