import { adjust, kill } from '../../bench/virtual-room/staging.ts';
import { toRadians } from '../../packages/shared/src/index.ts';
import { audit } from './audit.js';
import { expect, poll, test } from './fixtures.js';
import { fingersOn, middleOf, phone, SIDEWAYS, switchToTouch, UPRIGHT } from './phone.js';
import { expectOneClassAndTwoPoints } from './presses.js';
import { chatWith, walkUpTo } from './talking.js';

const heading = ({ vx, vy }) => [Math.sign(vx) + 0, Math.sign(vy) + 0];

async function expectAtRest(visitor) {
  const { page, body } = visitor;
  await expect(page.locator('.stick')).toHaveCount(0);
  await poll(() => heading(body)).toEqual([0, 0]);
  adjust(visitor.host, body, { reloading: 0, ammo: body.ammo.with(0, 10) });
  const { shots } = body;
  await visitor.ticks(30);
  expect(body.shots).toBe(shots);
}

test('a phone plays', async ({ visit }) => {
  const ada = await visit(phone());
  await test.step('a touch screen gets its own words', async () => {
    await ada.page.goto(ada.server.url);
    await ada.page.getByRole('button', { name: 'PLAY', exact: true }).tap();
    await expect(ada.page.locator('.play-hint')).toHaveText('Drag on the left to move');
    await ada.findBody();
    await ada.moveTo(ada.clearing());
  });

  await test.step('a third finger upgrades, switches guns, heals and reloads, and a tap talks', async () => {
    const { page, body, world } = ada;
    const fingers = await fingersOn(page);
    const button = (name) => page.getByRole('button', { name, disabled: false });
    const panel = page.getByRole('region', { name: 'Upgrades' });
    ada.reachLevel(5);
    adjust(ada.host, body, { medkits: 1, hp: 10 });
    await expect(button('Upgrade: 5 to choose')).toBeVisible();
    await expect(panel).toBeHidden();

    const thumbs = [await fingers.push('left', 0, 0), await fingers.push('right', 18, 0)];
    await fingers.tap(button('Upgrade:'));
    await expect(panel).toBeVisible();
    await audit(page, UPRIGHT.width, UPRIGHT.height);
    await fingers.tap(button('Soldier'));
    await expect(button('Soldier')).toBeHidden();
    for (let rank = 0; rank < 4; rank++) await fingers.tap(button(`Damage ${rank} of 7`));
    await expect(panel).toBeHidden();
    ada.reachLevel(6);
    await expect(button('Upgrade: 1 to choose')).toHaveAttribute('aria-expanded', 'false');

    await fingers.tap(button('Switch gun'));
    await poll(() => world.rules.guns[body.gun].name).toBe('Pistol');
    await fingers.tap(button('Medkit ×1'));
    await poll(() => body.medkits).toBe(0);
    adjust(ada.host, body, { ammo: body.ammo.with(0, 3) });
    await expect(page.getByRole('region', { name: 'Ammunition' })).toContainText('3 / 10');
    await fingers.tap(button('Reload'));
    await poll(() => body.ammo[0]).toBe(10);
    await expect(page.locator('.stick')).toHaveCount(2);
    expect(body.shots).toBe(0);
    for (const thumb of thumbs) await thumb.lift();

    await (await walkUpTo(ada, 'alex')).tap();
    await expect(chatWith(page, 'Alex')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('a doubled tap picks one class, and spends two points', async () => {
    await ada.startOver();
    await expectOneClassAndTwoPoints(ada, 'tap');
  });

  await test.step('two thumbs move, aim and fire, upright and sideways, and the page stays put', async () => {
    await ada.startOver();
    await switchToTouch(ada.page);
    const { page, body } = ada;
    const fingers = await fingersOn(page);
    for (const size of [UPRIGHT, SIDEWAYS]) {
      await page.setViewportSize(size);
      await ada.moveTo(ada.clearing());
      const { shots } = body;
      const right = await fingers.push('right', 0, 18);
      await poll(() => toRadians(body.aim)).toBeCloseTo(Math.PI / 2, 1);
      const left = await fingers.press(await middleOf(page.getByRole('img', { name: 'Mini-map' })));
      await left.slide(-40, 0);
      await poll(() => heading(body)).toEqual([-1, 0]);
      expect(body.shots).toBe(shots);

      // Apart, as in a pinch.
      await right.slide(60, -60);
      await poll(() => body.shots).toBeGreaterThan(shots);
      expect(toRadians(body.aim)).not.toBeCloseTo(Math.PI / 2, 1);
      await expect(page.locator('.stick')).toHaveCount(2);
      await left.lift();
      await expect(page.locator('.stick.firing')).toHaveCount(1);
      await right.lift();
      await expectAtRest(ada);
      expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
    }
  });

  await test.step('the sticks let go when play is interrupted', async () => {
    await ada.page.setViewportSize(UPRIGHT);
    const { page, body } = ada;
    const fingers = await fingersOn(page);
    const button = (name) => page.getByRole('button', { name });
    for (const [interrupt, resume] of [
      [() => fingers.cancel()],
      [() => page.evaluate(() => dispatchEvent(new Event('blur')))],
      [() => page.setViewportSize(SIDEWAYS)],
      [() => fingers.tap(button('Pause menu')), () => button('Stay').tap()],
      [() => fingers.tap(button('Notepad')), () => button('Close').tap()],
      [() => kill(ada.host, body)],
    ]) {
      await ada.moveTo(ada.clearing());
      const { shots } = body;
      const thumbs = [await fingers.push('left', 40, 0), await fingers.push('right', -40, 0)];
      await poll(() => body.vx > 0 && body.shots > shots).toBe(true);
      await interrupt();
      if (body.alive) await expectAtRest(ada);
      else await expect(page.locator('.stick')).toHaveCount(0);
      for (const thumb of thumbs) await thumb.lift();
      await resume?.();
    }
  });
});
