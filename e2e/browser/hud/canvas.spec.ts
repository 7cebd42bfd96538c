import { join, place } from '../../../bench/virtual-room/staging.ts';
import { BLUE, circles, expect, poll, RED, texts } from '../fixtures.js';
import { test } from './scene.js';

test('the canvas is sharp at pixel ratio 2', async ({ stage }) => {
  const ada = await stage({ browser: { deviceScaleFactor: 2, viewport: { width: 640, height: 360 } } });
  await ada.moveTo(ada.clearing());
  const canvas = ada.page.getByLabel('Arena');
  expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, width: 640, height: 360 });
  expect(await canvas.evaluate(({ width, height }) => [width, height])).toEqual([1280, 720]);

  const pixel = await canvas.evaluate(async (element, { x, y }) => {
    const { view } = await spy.nextFrame();
    const zoom = element.width / view.width;
    return [...element.getContext('2d').getImageData((x - 8 - view.x) * zoom, (y - view.y) * zoom, 1, 1).data];
  }, ada.clearing());
  expect(pixel).toEqual([0x34, 0x98, 0xdb, 255]);
});

test('no window shows more of the world, however large, long or zoomed out', async ({ stage }) => {
  // A browser zoomed out to 25% has four times the CSS pixels each way, and a quarter of the pixel ratio.
  const ada = await stage({ browser: { deviceScaleFactor: 0.25 } });
  await ada.show();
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
  const { world, host, body } = ada;
  place(host, join(host, 'Bob'), body.x - 150, body.y);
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
  ada.control({ isShooting: true });
  await ada.show();
  const frame = await ada.frame();
  expect(circles(frame, RED)).toHaveLength(1);
  expect(
    frame.marks
      .flatMap((mark) => Object.keys(layers).find((name) => layers[name](mark)) ?? [])
      .filter((name, index, names) => name !== names[index - 1]),
  ).toEqual(Object.keys(layers));
});

test('a frame with no self is drawn', async ({ stage }) => {
  const scene = await stage();
  const { x, y } = scene.clearing();
  place(scene.host, join(scene.host, 'Bob'), x + 100, y);
  await scene.moveTo({ x, y }, { self: null });
  const frame = await scene.frame();
  expect([circles(frame, BLUE), circles(frame, RED)]).toMatchObject([[], [{ x: x + 100, y }]]);
  expect(texts(frame)).toContain('Bob');
});

test("another's gun points where they aim, to within a pixel or two", async ({ stage }) => {
  const ada = await stage({ browser: { viewport: { width: 1920, height: 1080 } } });
  const { x, y } = ada.clearing();
  const bob = ada.room.join(undefined, 'Bob');
  place(ada.host, bob.player, x + 150, y);
  await ada.moveTo({ x, y });
  const { barrelLength } = ada.world.rules.guns[0];
  for (const aimAngle of [0.05, 1, 2.5, 3.4]) {
    bob.intent.control({ aimAngle });
    await ada.show(0.5);
    const along = [barrelLength - 2, barrelLength + 5].map((out) => [
      x + 150 + out * Math.cos(aimAngle),
      y + out * Math.sin(aimAngle),
    ]);
    const isLit = await ada.page.getByLabel('Arena').evaluate(async (canvas, along) => {
      const { view } = await spy.nextFrame();
      return along.map(([x, y]) => canvas.getContext('2d').getImageData(x - view.x, y - view.y, 1, 1).data[0] > 70);
    }, along);
    expect(isLit, `at ${aimAngle}`).toEqual([true, false]);
  }
});
