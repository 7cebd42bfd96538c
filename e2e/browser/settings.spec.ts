import { audit } from './audit.js';
import { expect, test } from './fixtures.js';

async function openSettings(page) {
  await page.getByRole('button', { name: 'Settings' }).click();
  return page.getByRole('dialog', { name: 'Settings' });
}

test('settings are remembered, and damaged ones fall back', async ({ visit, server }) => {
  const { page } = await visit();
  await page.goto(server.url);
  const dialog = await openSettings(page);
  const slider = (name) => dialog.getByRole('slider', { name });
  await slider('Volume').fill('0');
  await slider('HUD size').fill('130');
  for (const name of ['Mute', 'north up', 'Colour-blind mode']) await dialog.getByRole('checkbox', { name }).check();
  await audit(page, 360, 740);
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('button', { name: 'Settings' })).toBeFocused();

  await page.reload();
  await openSettings(page);
  await expect(slider('Volume')).toHaveValue('0');
  await expect(slider('HUD size')).toHaveValue('130');
  await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(3);

  await page.evaluate(() => {
    const damage = { volume: ' ', hudScale: '40', muted: '{', colourBlind: 'null', miniMap: '7' };
    for (const [name, text] of Object.entries(damage)) localStorage.setItem(`guncircle.${name}`, text);
  });
  await page.reload();
  await openSettings(page);
  await expect(slider('Volume')).toHaveValue('60');
  await expect(slider('HUD size')).toHaveValue('100');
  await expect(dialog.getByRole('checkbox', { checked: true })).toHaveCount(0);
});

test('in the arena, the settings keep their keys from the game', async ({ ada: { page } }) => {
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
