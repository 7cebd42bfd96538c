import { editorOn } from '../editing.js';
import { expect } from '../fixtures.js';

/** The list of maps, a map's page and the editor. */
export async function walkMaps({ page, server }, look) {
  const { button, draw } = editorOn(page);
  await page.goto(`${server.url}/maps`);
  const tile = page.getByRole('link', { name: /^Twin Forts/ });
  await expect(tile).toBeVisible();
  await look('maps');
  await tile.click();
  await expect(button('Play it')).toBeVisible();
  await look('map page');
  await page.getByRole('link', { name: 'Edit a copy' }).click();
  await expect(page.getByLabel('Map name')).toHaveValue('Twin Forts');
  await look('editor');
  await button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('Anyone with this link');
  await look('shared map');
  await button('Done').click();
  await draw('Wall', [400, 1200], [550, 1400]);
  await page.keyboard.press('KeyV');
  await expect(page.getByRole('region', { name: 'Problems' })).toContainText('This flag is inside a wall.');
  await look('editor with a problem');
  await button('Open').click();
  await expect(page.getByRole('list', { name: 'Your maps' })).toBeVisible();
  await look('open a map');
}
