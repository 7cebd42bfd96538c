import { addZombie, adjust, adjustMode } from '../../../bench/virtual-room/staging.ts';
import { expect, poll } from '../fixtures.js';
import { test } from './scene.js';

const SCALE = 0.035;

/** The middle of the mini-map's red pixels, of its arrow and of its landmark, measured from its centre. */
const readMap = ({ page }) =>
  page
    .getByRole('img', { name: 'Mini-map' })
    .locator('canvas')
    .evaluate(async (canvas) => {
      spy.paintsAll = true;
      await spy.nextFrame();
      const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const found = { dot: [], arrow: [], landmark: [], outside: [] };
      for (let index = 0; index < width * width; index++) {
        const [red, green, blue, alpha] = data.subarray(index * 4);
        const at = { x: (index % width) + 0.5 - width / 2, y: Math.floor(index / width) + 0.5 - width / 2 };
        if (red > 200 && green < 90) found.dot.push(at);
        if (blue > 200 && red < 90) found.arrow.push(at);
        if (green > 200 && blue < 90) found.landmark.push(at);
        if (alpha > 0 && Math.hypot(at.x, at.y) > width / 2 + 1) found.outside.push(at);
      }
      const middle = (points, axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      const summary = (points) => (points.length > 0 ? { x: middle(points, 'x'), y: middle(points, 'y') } : null);
      const tip = found.arrow.toSorted((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y))[0];
      return { ...Object.fromEntries(Object.entries(found).map(([name, points]) => [name, summary(points)])), tip };
    });

const offBy = (point, x, y) => (point ? Math.hypot(point.x - x, point.y - y) : Infinity);
const expectDot = (visitor, x, y) => poll(async () => offBy((await readMap(visitor)).dot, x, y)).toBeLessThan(2.5);
function standing({ host }, x, y, breed = 0) {
  const zombie = addZombie(host, breed, { x, y });
  adjust(host, zombie, { goalUntil: Infinity });
  return zombie;
}

function aim(scene, dx, dy) {
  scene.control({ aimAngle: Math.atan2(dy, dx) });
  return scene.show(1);
}

const OUT = 1600 * SCALE;

test('the mini-map turns with the aim', async ({ ada }) => {
  const { page, body } = ada;
  expect(await page.getByRole('img', { name: 'Mini-map' }).boundingBox()).toEqual({
    x: 14,
    y: 376,
    width: 150,
    height: 150,
  });
  // Due east, beyond the view.
  standing(ada, body.x + 1600, body.y);
  for (const [dx, dy, x, y] of [
    [1, 0, 0, -OUT],
    [0, -1, OUT, 0],
    [-1, 0, 0, OUT],
    [0, 1, -OUT, 0],
  ]) {
    await aim(ada, dx, dy);
    await expectDot(ada, x, y);
    const { arrow, tip, outside } = await readMap(ada);
    expect(offBy(arrow, 0, 0)).toBeLessThan(1);
    expect(tip.y).toBeLessThan(-3);
    expect(outside).toBeNull();
  }
});

test('with north up, the arrow turns instead', async ({ stage }) => {
  const ada = await stage({ stored: { miniMap: 'north-up' } });
  await ada.moveTo(ada.clearing());
  standing(ada, ada.body.x + 1600, ada.body.y);
  await aim(ada, 0, 1);
  await expectDot(ada, OUT, 0);
  await poll(async () => (await readMap(ada)).tip.y).toBeGreaterThan(3);
  await aim(ada, -1, 0);
  await poll(async () => (await readMap(ada)).tip.x).toBeLessThan(-3);
  await expectDot(ada, OUT, 0);
});

test('as the player walks, a dot appears, approaches and vanishes', async ({ ada }) => {
  const { body } = ada;
  const walk = async (moveAngle, seconds) => {
    ada.control({ moveAngle });
    ada.room.run(seconds);
    ada.control({ moveAngle: null });
    await ada.show(2);
  };
  // The strip along the edge has no obstacles.
  await ada.moveTo({ x: 1000, y: 60 });
  const zombie = standing(ada, 3250, 60);
  await ada.show(1);
  expect((await readMap(ada)).dot).toBeNull();
  for (const seconds of [1.5, 1]) {
    await walk(0, seconds);
    await expectDot(ada, 0, -(zombie.x - body.x) * SCALE);
  }
  await walk(Math.PI, 2.5);
  await poll(async () => (await readMap(ada)).dot).toBeNull();
  expect(zombie.x - body.x).toBeGreaterThan(2000);
});

test('kills show coins and a combo that runs out', async ({ ada }) => {
  const { page, host, body } = ada;
  await expect(page.getByRole('region', { name: 'Coins' })).toHaveText('0');
  for (const gap of [180, 260]) adjust(host, standing(ada, body.x + gap, body.y), { hp: 1 });
  ada.control({ isShooting: true });
  await ada.show(2);
  await expect(page.getByRole('timer', { name: 'Combo' })).toContainText('Combo 2 ×2');
  await expect(page.getByRole('region', { name: 'Coins' })).toHaveText('3');
  await ada.show(5);
  await expect(page.getByRole('timer', { name: 'Combo' })).toBeHidden();
});

test('a horde is announced and pinned to the rim, and death empties the map', async ({ ada }) => {
  const { page, host, body, world } = ada;
  adjust(host, standing(ada, 4900, 4900), { inPack: true });
  adjustMode(host, { swarm: { phase: 'gathering', until: Infinity, rally: { x: 4900, y: body.y } } });
  await ada.show(0.5);
  await expect(page.getByText('A horde is gathering')).toBeVisible();
  await poll(async () => offBy((await readMap(ada)).landmark, 0, -66)).toBeLessThan(3);

  adjust(host, body, { hp: 1, hurtAt: world.tick });
  standing(ada, body.x + 40, body.y, 2);
  await ada.show(0.5);
  await expect(page.getByRole('alert')).toContainText('Killed by a Brute');
  await poll(() => readMap(ada)).toMatchObject({ dot: null, arrow: null, landmark: null });
});
