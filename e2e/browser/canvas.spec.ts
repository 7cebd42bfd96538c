import { join } from '../../bench/virtual-room/staging.ts';
import { BLUE, circles, expect, poll, RED, test } from './fixtures.js';

test('the canvas is sharp at pixel ratio 2', async ({ visit }) => {
  const ada = await (await visit({ deviceScaleFactor: 2, viewport: { width: 640, height: 360 } })).join('Ada');
  const canvas = ada.page.getByLabel('Arena');
  expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 640, height: 360 });
  expect(await canvas.evaluate(({ width, height }) => [width, height])).toEqual([1280, 720]);

  await ada.moveTo(ada.clearing());
  const pixel = await canvas.evaluate(async (element, { x, y }) => {
    const { view } = await spy.nextFrame();
    const zoom = element.width / view.width;
    return [...element.getContext('2d').getImageData((x - 8 - view.x) * zoom, (y - view.y) * zoom, 1, 1).data];
  }, ada.clearing());
  expect(pixel).toEqual([0x34, 0x98, 0xdb, 255]);
});

test('no window shows more of the world, however large, long or zoomed out', async ({ visit }) => {
  // A browser zoomed out to 25% has four times the CSS pixels each way, and a quarter of the pixel ratio.
  const ada = await (await visit({ deviceScaleFactor: 0.25 })).join('Ada');
  for (const [width, height, seen] of [
    [5120, 2880, [1920, 1080]],
    [6400, 1200, [1920, 360]],
    [1200, 3600, [360, 1080]],
  ]) {
    await ada.page.setViewportSize({ width, height });
    await poll(async () => (await ada.frame()).view).toMatchObject({
      width: expect.closeTo(seen[0]),
      height: expect.closeTo(seen[1]),
    });
  }
});

test('layers are drawn in order', async ({ ada }) => {
  const { world, room, body, page } = ada;
  Object.assign(join(room.host, 'Bob'), { x: body.x - 150, y: body.y });
  const layers = {
    background: ({ colour }) => colour === '#1a1a2e' || colour === '#24243c',
    obstacles: ({ colour }) => ['#62667a', '#96643a', '#1d4636'].includes(colour),
    orbs: ({ colour }) => colour === '#f1c40f' || colour === '#ff9f43',
    bullets: ({ colour, radius }) => colour === world.rules.guns[0].bulletColor && radius,
    players: ({ colour }) => colour === BLUE || colour === RED,
    guns: ({ colour }) => colour === '#c4cad8',
    names: ({ colour, text }) => colour === '#ffffff' && text,
    bars: ({ colour }) => colour === '#2ecc71',
  };
  await poll(async () => circles(await ada.frame(), RED)).toHaveLength(1);
  await page.mouse.move(900, 270);
  await page.mouse.down();
  await poll(async () =>
    (await ada.frame()).marks
      .flatMap((mark) => Object.keys(layers).find((name) => layers[name](mark)) ?? [])
      .filter((name, index, names) => name !== names[index - 1]),
  ).toEqual(Object.keys(layers));
});
