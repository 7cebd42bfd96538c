import { adjust } from '../../bench/virtual-room/staging.ts';
import { BLUE, circles, expect, poll, test } from './fixtures.js';
import { fingersOn } from './phone.js';
import { expectOneClassAndTwoPoints } from './presses.js';
import { keyFor, openSettings, rebind } from './settings.js';

const button = (page, name) => page.getByRole('button', { name });

test('a keyboard and a mouse play', async ({ ada }) => {
  await test.step("one's own move and shot are drawn on the next frame", async () => {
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
    await ada.page.keyboard.press('KeyD');
    await ada.page.mouse.click(480, 100);
  });

  await test.step('keys and fire are released when the window loses focus', async () => {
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
    await page.mouse.up();
    await page.keyboard.up('KeyD');
  });

  await test.step('the ticks missed in a hidden tab are not fast-forwarded', async () => {
    await poll(() => ada.body.vx).toBe(0);
    await ada.moveTo(ada.clearing());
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
    await page.keyboard.up('KeyD');
  });

  await test.step('R reloads', async () => {
    await ada.startOver();
    const { page, body } = ada;
    const ammunition = page.getByRole('region', { name: 'Ammunition' });
    await page.mouse.click(600, 270);
    await expect(ammunition).toContainText(/\D\d \/ 10/);
    // The word shows only briefly, so the page itself watches for it.
    await ammunition.evaluate((panel) => {
      const note = () => (window.sawReloading ||= panel.textContent.includes('Reloading'));
      new MutationObserver(note).observe(panel, { childList: true, subtree: true });
    });
    await page.keyboard.press('KeyR');
    await expect(ammunition).toContainText('10 / 10');
    expect(await page.evaluate('window.sawReloading')).toBe(true);
    await poll(() => body.ammo[0]).toBe(10);
  });

  await test.step('a key shows ping, frame rate, bytes a second and corrections', async () => {
    const { page } = ada;
    const reading = page.getByRole('region', { name: 'Network' });
    await expect(reading).toBeHidden();
    await page.keyboard.press('i');
    await expect(reading).toHaveText(/Ping \d+ ms · [1-9]\d* fps · [1-9]\d* B\/s · \d+ corrections?/);
    await page.keyboard.press('i');
    await expect(reading).toBeHidden();
  });

  await test.step('points are spent by key and by click, and the panel does not block play', async () => {
    await ada.startOver();
    const { page, body } = ada;
    const panel = page.getByRole('region', { name: 'Upgrades' });
    await expect(panel).toBeHidden();
    ada.reachLevel(3);
    await expect(panel).toContainText('2 upgrade points');

    await panel.getByRole('button', { name: 'Damage' }).click();
    await expect(panel.getByRole('button', { name: 'Damage 1 of 7' })).toBeVisible();
    expect(body.shots).toBe(0);
    await page.mouse.click(600, 270);
    await poll(() => body.shots).toBeGreaterThan(0);
    await page.keyboard.press('Digit1');
    await expect(panel).toBeHidden();
    await expect(page.getByRole('progressbar', { name: 'HP' })).toHaveText('112 / 112');
    expect(body.ranks).toEqual([1, 0, 0, 1, 0, 0, 0, 0]);
  });

  await test.step('classes are picked by click and by key, and bring guns to switch between', async () => {
    const { page } = ada;
    const inHand = page.getByRole('region', { name: 'Ammunition' }).locator('[aria-current=true]');
    ada.reachLevel(15);
    await page.getByRole('button', { name: 'Soldier' }).click();
    await expect(inHand).toHaveText('Rifle');
    await expect(page.getByRole('button', { name: 'Z Marksman' })).toBeVisible();
    await page.keyboard.press('KeyZ');
    await expect(inHand).toHaveText('Sniper');
    await expect(page.getByText('Pick a class')).toBeHidden();

    await page.keyboard.press('KeyQ');
    await expect(inHand).toHaveText('Pistol');
    await page.mouse.move(600, 270);
    await page.mouse.wheel(0, 100);
    await expect(inHand).toHaveText('Rifle');
    await poll(() => ada.world.rules.guns[ada.body.gun].name).toBe('Rifle');
  });

  await test.step('a doubled click picks one class, and spends two points', async () => {
    await ada.startOver();
    await expectOneClassAndTwoPoints(ada, 'click');
  });

  await test.step('a doubled key picks one class, and spends two points', async () => {
    await ada.startOver();
    await expectOneClassAndTwoPoints(ada, 'key');
  });

  await test.step('the pause menu and the reconnecting notice take the focus, and keep keys from the game', async () => {
    await ada.startOver();
    const { page, body } = ada;
    const { x } = body;
    ada.reachLevel(3);
    await expect(button(page, 'Damage')).toBeVisible();
    const holdsTheKeys = async () => {
      for (const key of ['Digit1', 'KeyJ', 'KeyM', 'KeyN']) await page.keyboard.press(key);
      await page.keyboard.down('KeyD');
      await ada.ticks(20);
      await page.keyboard.up('KeyD');
      expect([body.x, body.ranks[0]]).toEqual([x, 0]);
      expect(await page.evaluate(() => [localStorage['guncircle.muted'], localStorage['guncircle.miniMap']])).toEqual([
        undefined,
        undefined,
      ]);
      await expect(page.getByRole('dialog')).toBeHidden();
      for (let stop = 0; stop < 9; stop++) {
        await page.keyboard.press('Tab');
        await expect(page.locator('.hud :focus')).toHaveCount(0);
      }
    };
    await page.keyboard.press('Escape');
    await expect(button(page, 'Stay')).toBeFocused();
    await holdsTheKeys();
    await page.keyboard.press('Escape');
    await page.keyboard.press('KeyJ');
    await page.getByRole('dialog').waitFor();
    await page.goBack();
    await expect(page.locator('dialog, .veil')).toHaveCount(0);

    let release = () => {};
    const released = new Promise((resolve) => (release = resolve));
    await page.route('**/matchmake/**', (route) => released.then(() => route.continue()));
    ada.room.clients[0].ref.terminate();
    await expect(page.getByRole('status')).toBeFocused();
    await page.keyboard.press('Escape');
    await holdsTheKeys();
    release();
    await expect(page.locator('.veil')).toHaveCount(0);
    await page.keyboard.press('Digit2');
    await poll(() => body.ranks.slice(0, 2)).toEqual([0, 1]);
  });

  await test.step('N turns the mini-map north up, for good', async () => {
    await ada.page.keyboard.press('KeyN');
    await ada.page.reload();
    await ada.frame();
    await ada.page.keyboard.press('Escape');
    await expect((await openSettings(ada.page)).getByRole('checkbox', { name: 'north up' })).toBeChecked();
    for (let press = 0; press < 2; press++) await ada.page.keyboard.press('Escape');
  });

  // From here on, the page labels keys as on that keyboard.
  await test.step('WASD goes by physical key, as on an AZERTY keyboard', async () => {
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
    await poll(() => body.vx).toBe(0);
    await ada.moveTo(ada.clearing());
  });

  await test.step('a rebound key works, the old one does not, and it outlasts a reload', async () => {
    const { page, body } = ada;
    const { x, y } = body;
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Settings' }).last().click();
    await rebind(page, 'Move right', 'KeyL');
    await expect(keyFor(page, 'Move right')).toHaveText('L');
    // The dialog is open, so this moves nobody.
    await page.keyboard.down('KeyL');
    await ada.ticks(15);
    await page.keyboard.up('KeyL');

    await page.reload();
    await ada.frame();
    await page.keyboard.down('KeyD');
    await ada.ticks(15);
    expect([body.x, body.y]).toEqual([x, y]);
    await page.keyboard.up('KeyD');
    await page.keyboard.down('KeyL');
    await poll(() => body.x).toBeGreaterThan(x);
    await page.keyboard.up('KeyL');
  });

  await test.step('a touch brings up the buttons on a laptop, and its mouse makes no stick', async () => {
    const { page, body } = ada;
    const { shots } = body;
    const reload = page.getByRole('button', { name: 'Reload', exact: true });
    await page.mouse.move(700, 270);
    await page.mouse.down();
    await poll(() => body.shots).toBeGreaterThan(shots);
    await expect(page.locator('.stick')).toHaveCount(0);
    await page.mouse.up();
    await expect(reload).toBeHidden();
    await (await fingersOn(page)).push('left', 40, 0);
    await expect(reload).toBeVisible();
  });

  await test.step('in the arena, the settings keep their keys from the game', async () => {
    const { page } = ada;
    await page.setViewportSize({ width: 844, height: 390 });
    await page.keyboard.press('Escape');
    const dialog = await openSettings(page);
    const volume = dialog.getByRole('slider', { name: 'Volume' });
    await volume.press('ArrowRight');
    await expect(volume).toHaveValue('65');
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await expect(page.getByRole('button', { name: 'Stay' })).toBeVisible();
  });
});
