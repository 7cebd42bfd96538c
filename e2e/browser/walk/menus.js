import { expect } from '../fixtures.js';

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The menu, its dialogs, the settings and a room's page. A public room must be open, and one more room allowed. */
export async function walkMenus({ page, server }, look) {
  await page.goto(server.url);
  await expect(page.getByRole('list', { name: 'Public rooms' })).toBeVisible();
  await look('menu');
  await page.getByRole('button', { name: /^Join/ }).click();
  await expect(page.getByRole('dialog', { name: 'What is your name?' })).toBeVisible();
  await look('name dialog');
  await button(page, 'Cancel').click();

  await button(page, 'Settings').click();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await look('settings');
  await button(page, 'Done').click();

  await button(page, 'Classes and practice').click();
  await page.getByRole('button', { name: /^Juggernaut/ }).click();
  await look('class tree');
  await button(page, 'Done').click();

  await button(page, 'Enter a code').click();
  await page.getByRole('textbox', { name: 'Room code' }).fill('ZZZZZZ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toBeVisible();
  await look('code dialog');
  await button(page, 'Cancel').click();

  await button(page, 'Create a private room').click();
  await look('create dialog');
  await button(page, 'Create').click();
  await expect(button(page, 'Copy link')).toBeVisible();
  await look('room page');

  await page.getByRole('link', { name: 'Play' }).click();
  await button(page, 'Create a private room').click();
  await button(page, 'Create').click();
  await expect(page.getByRole('list', { name: 'Your rooms' })).toBeVisible();
  await look('limit on rooms');
  await page.getByRole('button', { name: /^Close/ }).click();
  await page.waitForURL('**/r/*');

  await page.goto(`${server.url}/r/ZZZZZZ`);
  await expect(page.getByRole('alert')).toBeVisible();
  await look('no such room');
}
