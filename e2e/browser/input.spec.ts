import { adjust } from '../../bench/virtual-room/staging.ts';
import { BLUE, circles, expect, poll, test } from './fixtures.js';

test('keys and fire are released when the window loses focus', async ({ ada }) => {
  const { page, body } = ada;
  await page.mouse.move(480, 100);
  await page.mouse.down();
  await page.keyboard.down('KeyD');
  await poll(() => body.vx > 0 && body.shots > 0).toBe(true);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await poll(() => Math.hypot(body.vx, body.vy)).toBe(0);

  adjust(ada.host, body, { ...ada.clearing(), reloading: 0, ammo: body.ammo.with(0, 10) });
  const { x, shots } = body;
  await ada.ticks(45);
  expect([body.x, body.shots]).toEqual([x, shots]);
});

test('WASD goes by physical key, as on an AZERTY keyboard', async ({ ada }) => {
  const { page, body } = ada;
  for (const [key, code, heading] of [
    ['z', 'KeyW', [0, -1]],
    ['s', 'KeyS', [0, 1]],
    ['q', 'KeyA', [-1, 0]],
    ['ArrowRight', 'ArrowRight', [1, 0]],
  ]) {
    adjust(ada.host, body, ada.clearing());
    await page.dispatchEvent('body', 'keydown', { key, code });
    await poll(() => [Math.sign(body.vx) + 0, Math.sign(body.vy) + 0]).toEqual(heading);
    await page.dispatchEvent('body', 'keyup', { key, code });
  }
});

test("one's own move and shot are drawn on the next frame", async ({ ada }) => {
  const { bulletColor } = ada.world.rules.guns[0];
  const [before, moved, fired] = await ada.page.evaluate(async () => {
    const frames = [await spy.nextFrame()];
    dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyD' }));
    frames.push(await spy.nextFrame());
    const click = new PointerEvent('pointerdown', { buttons: 1, clientX: 900, clientY: 270 });
    document.querySelector('canvas').dispatchEvent(click);
    return [...frames, await spy.nextFrame()];
  });
  expect(circles(moved, BLUE)[0].x).toBeGreaterThan(circles(before, BLUE)[0].x);
  expect(circles(moved, bulletColor)).toHaveLength(0);
  expect(circles(fired, bulletColor)).toHaveLength(1);
});

test('the ticks missed in a hidden tab are not fast-forwarded', async ({ ada }) => {
  const { page, body } = ada;
  const { x } = body;
  await page.evaluate(() => spy.holdFrames());
  await page.keyboard.down('KeyD');
  await ada.ticks(90);
  const frame = await page.evaluate(async () => {
    const first = await spy.releaseFrames();
    dispatchEvent(new KeyboardEvent('keyup', { code: 'KeyD' }));
    return first;
  });
  expect(circles(frame, BLUE)[0].x - x).toBeLessThan(10);
  await ada.ticks(30);
  expect(body.x - x).toBeLessThan(40);
});

test('the controls are labelled with the letters on this keyboard', async ({ visit, server }) => {
  const { page } = await visit();
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries({ KeyW: 'z', KeyA: 'q' }));
  });
  await page.goto(server.url);
  await expect(page.getByLabel('Controls')).toContainText('MoveZQSD');
});
