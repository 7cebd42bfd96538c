import { writePack } from '../support/pack.js';
import { expect, test } from './fixtures.js';

const modes = [{ id: 'raid', name: 'Raid', base: 'ctf', level: 10 }];

test.use({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern.
  settings: ({}, use, testInfo) =>
    use({ content: writePack(testInfo.outputPath('content'), { 'modes.json': { modes } }) }),
});

test("a pack's mode takes the maps of the one it rests on, and offers no setting that it fixes", async ({
  visit,
  server,
}) => {
  const { page } = await visit();
  await page.goto(`${server.url}/m/twin-forts`);
  await page.getByRole('button', { name: 'Play it' }).click();
  await page.getByRole('radio', { name: 'Raid' }).check();
  await page.getByRole('button', { name: 'Create', exact: true }).click();
  await page.getByRole('button', { name: 'PLAY', exact: true }).click();
  await expect(page.getByRole('combobox', { name: 'Score limit' })).toContainText('3 captures');
  await expect(page.getByRole('combobox', { name: 'Starting level' })).toHaveCount(0);
  await page.getByRole('button', { name: 'Change the map' }).click();
  await expect(page.getByRole('button', { name: /Twin Forts/ })).toBeEnabled();
});
