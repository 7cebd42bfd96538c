import { addZombie, adjust, join } from '../../bench/virtual-room/staging.ts';
import { expect, poll, test, texts } from './fixtures.js';

test.use({ settings: { mode: 'teams' } });

async function colourBlindVisitor(visit, options) {
  const visitor = await visit(options);
  await visitor.page.addInitScript(() => localStorage.setItem('guncircle.colourBlind', 'true'));
  return visitor;
}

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

test('oneself, an ally, an enemy and a zombie have four silhouettes', async ({ visit }) => {
  const ada = await (await colourBlindVisitor(visit, { viewport: { width: 1920, height: 1080 } })).join('Ada');
  const { room, body } = ada;
  const { x, y } = ada.clearing();
  await ada.moveTo({ x, y });
  const others = ['Bob', 'Cy'].map((name) => join(room.host, name));
  const ally = others.find(({ team }) => team === body.team);
  const enemy = others.find(({ team }) => team !== body.team);
  Object.assign(ally, { x: x - 120, y, shielded: false, aim: 0 });
  Object.assign(enemy, { x: x + 120, y, shielded: false, aim: 0 });
  const zombie = addZombie(ada.host, 0, { x: x + 240, y });
  const places = [body, ally, enemy, zombie];
  await poll(async () => texts(await ada.frame())).toEqual(expect.arrayContaining(['Bob', 'Cy']));
  await poll(async () => {
    adjust(ada.host, zombie, { x: x + 240, y });
    const shapes = await silhouettes(
      ada,
      places.map(({ x, y }) => ({ x, y })),
    );
    if (shapes.some((shape) => shape.filter(Boolean).length < 150)) return 0;
    const all = shapes.flatMap((shape, place) => shapes.slice(0, place).map((other) => unlikeness(shape, other)));
    return Math.min(...all);
  }).toBeGreaterThan(0.2);
});

test('each faction has one shape of its own, from the entry to the plot', async ({ visit, server }) => {
  const { page } = await colourBlindVisitor(visit, { reducedMotion: 'reduce' });
  const outlines = (selector) =>
    page.locator(selector).evaluateAll((paths) => paths.map((path) => path.getAttribute('d')));
  await page.goto(`${server.url}/crucible`);
  await expect(page.getByRole('radio', { name: 'Libertarian Left' })).toBeVisible();
  const shapes = new Set(await outlines('.faction-picker .emblem path:first-child'));
  expect(shapes.size).toBe(4);
  await page.getByRole('button', { name: 'Play against bots' }).click();
  await page.getByRole('list', { name: 'Memes' }).getByRole('button').first().click();
  expect(new Set(await outlines('.compass-seats .emblem path:first-child'))).toEqual(shapes);
  await page.getByRole('button', { name: 'Play face down' }).click();
  for (const selector of ['.plot-blip', '.plot-tag path', '.plot-owner path'])
    await poll(async () => new Set(await outlines(selector))).toEqual(shapes);
});
