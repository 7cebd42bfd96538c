import { audit } from './audit.js';
import { expect, poll, test } from './fixtures.js';

const keyFor = (page, action) => page.getByRole('button', { name: `${action}:` });

async function rebind(page, action, key) {
  await keyFor(page, action).click();
  await page.keyboard.press(key);
}

test('a rebound key works, the old one does not, and it outlasts a reload', async ({ ada }) => {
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
});

test('a conflict is shown until it is fixed, Esc cancels, and the keys can be reset', async ({ visit, server }) => {
  const { page } = await visit();
  await page.addInitScript(() => localStorage.setItem('guncircle.keys', '{"reload":[7'));
  await page.goto(server.url);
  await page.getByRole('button', { name: 'Settings' }).click();
  const keys = page.getByRole('region', { name: 'Keys' });
  await rebind(page, 'Reload', 'Escape');
  await expect(keyFor(page, 'Reload')).toHaveText('R');
  await rebind(page, 'Reload', 'Control');
  await expect(keys).toContainText('That key cannot be used');
  await page.keyboard.press('Space');
  await expect(keys.getByText('Conflict')).toHaveText([
    'Conflict: Space is also for Respawn.',
    'Conflict: Space is also for Reload.',
  ]);
  await audit(page, 360, 740);

  await rebind(page, 'Respawn', 'Delete');
  await expect(keys).not.toContainText('Conflict');
  await expect(page.getByLabel('Controls')).toContainText('ReloadSpace');
  await page.getByRole('button', { name: 'Reset keys' }).click();
  await expect(keyFor(page, 'Reload')).toHaveText('R');
  await page.keyboard.press('Escape');
  await expect(keys).toBeHidden();
});

test('where the browser does not tell the layout, labels are learned from the keys', async ({ visit, server }) => {
  const { page } = await visit();
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  await page.goto(server.url);
  await expect(page.getByLabel('Controls')).toContainText('MoveWASD');
  await page.dispatchEvent('body', 'keydown', { key: 'z', code: 'KeyW' });
  await page.reload();
  await expect(page.getByLabel('Controls')).toContainText('MoveZASD');
});
