import { runCommand } from '../support/command.js';
import { builtIn, writePack } from '../support/pack.js';
import { circles, expect, poll, RED, test } from './fixtures.js';

const PRICE = 25;
const BULLSEYE_COLOUR = '#f4ead2';

test('coins from zombies buy a skin that others see, and it all outlasts a killed server', async ({
  visit,
}, testInfo) => {
  // Frail, rich and all but harmless, so that the hunt is short.
  const zombies = [{ ...builtIn('zombies.json').zombies[0], hp: 1, coins: 9, damage: 0.1 }];
  const cwd = writePack(testInfo.outputPath('host'), { 'pack/zombies.json': { zombies } });
  const start = (...flags) =>
    runCommand(['--bots=0', '--arena-size=1000', '--seed=1', '--content=pack', ...flags], { cwd });
  let server = start('--port=0', '--zombies=30');
  try {
    const url = await server.address();
    const [ada, bob] = [await visit(), await visit()];
    ada.server = bob.server = { url };
    const { page } = ada;
    await ada.pressPlay('Ada');
    const purse = async () => Number(await page.getByRole('region', { name: 'Coins' }).textContent());
    for (let turn = 0; (await purse()) < PRICE; turn += 0.4) {
      const [self = { x: 500, y: 500 }] = circles(await ada.frame(), '#3498db');
      await ada.aimAt({ x: self.x + 90 * Math.cos(turn), y: self.y + 90 * Math.sin(turn) });
      await page.mouse.down();
      await page.keyboard.press('Space');
    }
    await page.mouse.up();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave' }).click();
    await page.getByRole('link', { name: 'Bunker' }).click();
    await page.getByRole('radio', { name: 'Bullseye' }).check();
    await page.getByRole('button', { name: `Buy Bullseye for ${PRICE} coins` }).click();
    await page.getByRole('button', { name: `Pay ${PRICE} coins` }).click();
    await expect(page.getByRole('button', { name: 'Wearing Bullseye' })).toBeVisible();
    const balance = await page.getByRole('region', { name: 'Balance' }).textContent();

    await server.kill();
    server = start(`--port=${new URL(url).port}`, '--zombies=0');
    await server.address();
    await page.reload();
    await expect(page.getByRole('radio', { name: 'Bullseye Worn' })).toBeChecked();
    await expect(page.getByRole('region', { name: 'Balance' })).toHaveText(balance);
    await expect(page.getByRole('heading', { name: 'Ada' })).toBeVisible();

    await ada.pressPlay('Ada');
    await bob.pressPlay('Bob');
    const seenByBob = async () => {
      const frame = await bob.frame();
      return { rings: circles(frame, RED).length, skin: circles(frame, BULLSEYE_COLOUR).length > 0 };
    };
    await poll(seenByBob).toEqual({ rings: 1, skin: true });
  } finally {
    await server.kill();
  }
});
