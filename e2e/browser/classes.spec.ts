import { adjust } from '../../bench/virtual-room/staging.ts';
import { expect, poll, test, texts } from './fixtures.js';
import { gamepadFor } from './gamepad.js';
import { fingersOn, phone, switchToTouch } from './phone.js';

test('the class tree shows a class in motion and leads to the range, where each device uses its ability', async ({
  visit,
  server,
}) => {
  const ada = await visit({ hasTouch: phone().hasTouch });
  const { page } = ada;
  const pad = await gamepadFor(page);
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const card = page.getByRole('region', { name: 'Chosen class' });

  await test.step('the tree has every class', async () => {
    await page.goto(server.url);
    await button('Classes and practice').click();
    await expect(page.getByRole('list', { name: 'Class tree' }).getByRole('button')).toHaveCount(20);
    await button(/^Warden/).click();
    await expect(card).toContainText(/Frost Gun.*slows.*Healing Field/);
    const picture = () => card.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    const pictures = new Set();
    await poll(async () => pictures.add(await picture()).size).toBeGreaterThan(4);
  });

  await test.step('the range shows the damage done', async () => {
    await card.getByRole('slider', { name: 'Level' }).fill('33');
    await button('Practise it').click();
    await ada.findBody();
    await expect(page.getByText('Level 33')).toBeVisible();
    await ada.aimAt(ada.world.players.find(({ name }) => name === 'Near'));
    await page.mouse.down();
    const { damage } = ada.world.rules.guns.find(({ id }) => id === 'frost');
    await poll(async () => texts(await ada.frame())).toContain(String(damage));
    await page.mouse.up();
  });

  const ability = page.getByRole('timer', { name: 'Ability' });
  const presses = {
    'the right button': () => page.mouse.click(600, 200, { button: 'right' }),
    Shift: () => page.keyboard.press('ShiftLeft'),
    LT: () => pad.press('LT'),
  };
  for (const [name, press] of Object.entries(presses)) {
    await test.step(`${name} uses the ability`, async () => {
      await expect(ability).toContainText('Ready');
      await press();
      await expect(ability).toContainText(/\d s/);
      await poll(() => ada.body.abilityCooldown).toBeGreaterThan(0);
      adjust(ada.host, ada.body, { abilityCooldown: 0 });
    });
  }

  await test.step('the pause menu changes class, and a thumb uses the new ability', async () => {
    await page.keyboard.press('Escape');
    await button('Classes').click();
    await button(/^Commando/).click();
    await button('Play it').click();
    await expect(ability).toContainText('Turret');
    await switchToTouch(page);
    await (await fingersOn(page)).tap(button('Ability: Turret'));
    await poll(() => ada.world.entities.turret.length).toBe(1);
  });
});
