import { expect, test } from './fixtures.js';

test('everything works over plain HTTP under another host name, and asks nothing of any other', async ({
  visit,
  server,
}) => {
  const ada = await visit();
  const { page } = ada;
  // The browser is told that this name is loopback.
  const url = server.url.replace('127.0.0.1', 'guncircle.test');
  const hosts = new Set();
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
  ada.server = { url };
  await ada.pressPlay('Ada');
  await expect(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Leave' }).click();

  await page.getByRole('link', { name: 'Bunker' }).click();
  await expect(page.getByRole('heading', { name: 'Ada' })).toBeVisible();
  await page.getByRole('link', { name: 'Crucible', exact: true }).click();
  await page.getByRole('button', { name: 'Private table' }).click();
  await page.getByRole('button', { name: 'Copy link' }).click();
  await expect(page.getByText('Copied')).toBeVisible();
  await page.getByRole('button', { name: 'Start' }).click();
  await expect(page.getByRole('region', { name: 'Active News Stub' })).toBeVisible();
  expect([...hosts].filter(Boolean)).toEqual([new URL(url).host]);
});
