import { expect as expectPage } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import browserConfig from '../../playwright.config.ts';
import { openPage, useSite } from './support/site.js';
import { askFrom } from './support/visitors.js';

const see = expectPage.configure(browserConfig.expect);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const leaderboard = (page) => page.getByRole('list', { name: 'Leaderboard' });

async function pressPlay(page, link, name) {
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill(name);
  await button(page, 'PLAY').click();
  await see(leaderboard(page)).toContainText(name);
}

describe.each([
  ['at the root', ''],
  ['under a sub-path', '/games/guncircle'],
])('one process behind nginx, %s', (_, basePath) => {
  const site = useSite(basePath);

  test('two browsers meet through an invite link, and a reload takes up the same seat', async () => {
    const ada = await openPage(site);
    await ada.goto(site.url);
    await button(ada, 'Create a private room').click();
    await ada.getByRole('slider', { name: 'Bots' }).fill('0');
    await button(ada, 'Create').click();
    await button(ada, 'Copy link').click();
    const link = await ada.evaluate(() => navigator.clipboard.readText());
    expect(link.replace(/\w+$/, 'CODE')).toBe(`${site.url}/r/CODE`);
    await pressPlay(ada, link, 'Ada');
    await pressPlay(await openPage(site), link, 'Bob');
    const resumed = ada.waitForEvent('websocket', (socket) => socket.url().includes('reconnectionToken='));
    await ada.reload();
    await resumed;
    await see(leaderboard(ada)).toContainText('Bob');
  });

  test('the Bunker and a Crucible table survive a reload', async () => {
    const page = await openPage(site);
    await page.goto(`${site.url}/`);
    await page.getByRole('link', { name: 'Bunker' }).click();
    await see(page).toHaveURL(`${site.url}/bunker`);
    await page.reload();
    await see(page.getByRole('region', { name: 'Pill Box' })).toBeVisible();
    await page.getByRole('link', { name: 'Crucible', exact: true }).click();
    await button(page, 'Play against bots').click();
    await see(page).toHaveURL(new RegExp(`^${site.url}/crucible/.+`));
    await page.reload();
    await see(page.getByRole('region', { name: 'Your hand' })).toBeVisible();
  });

  test('plain HTTP is sent to HTTPS, which is then insisted on, and large bodies are refused', async () => {
    const plain = await fetch(`http://127.0.0.1:${site.nginx.plainPort}${basePath}/bunker`, { redirect: 'manual' });
    expect([plain.status, plain.headers.get('location')]).toEqual([301, `https://127.0.0.1${basePath}/bunker`]);
    expect((await fetch(`${site.nginx.url}/`)).headers.get('strict-transport-security')).toBe('max-age=31536000');
    const send = (size) => askFrom('127.0.0.1', 'POST', `${site.nginx.url}/api/profile`, { body: ['x'.repeat(size)] });
    // nginx lets through what is as large as a map.
    for (const size of [5000, 300_000])
      expect(await send(size)).toMatchObject({ status: 413, body: { message: 'The request is too large.' } });
    expect(await send(400_000)).toMatchObject({ status: 413, body: expect.stringContaining('nginx') });
  });

  test('limits go by the address that nginx saw, whatever the client claims', async () => {
    const open = async (address, headers) =>
      (await askFrom(address, 'POST', `${site.nginx.url}/api/rooms`, { body: {}, headers })).status;
    const statuses = [];
    for (const last of [1, 2, 3, 4]) statuses.push(await open('127.0.0.11', { 'x-forwarded-for': `192.0.2.${last}` }));
    expect(statuses).toEqual([201, 201, 201, 429]);
    expect(await open('127.0.0.12', { 'x-forwarded-for': '127.0.0.11' })).toBe(201);
  });

  test('what nginx cannot pass on is logged by its kind, with no code, id or token', async () => {
    const { game, nginx } = site;
    await game.stop();
    const socket = new WebSocket(
      `${nginx.url.replace('https', 'wss')}/p/SECRET?sessionId=SECRET&reconnectionToken=SECRET`,
    );
    await new Promise((resolve) => socket.on('error', resolve));
    const headers = { referer: `${site.url}/r/SECRET` };
    const paths = ['api/rooms/SECRET', 'matchmake/reconnect/SECRET', 'crucible/SECRET', 'R/SECRET', 'r/SECRET'];
    for (const url of paths.map((path) => `${nginx.url}/${path}`)) await fetch(url, { headers });
    // Too large, outside any base path, and sent on to HTTPS.
    const body = 'x'.repeat(9000);
    await askFrom('127.0.0.1', 'POST', `${nginx.url}/api/rooms/SECRET`, { body, headers });
    await fetch(new URL('/SECRET', nginx.url), { headers });
    await fetch(`http://127.0.0.1:${nginx.plainPort}${basePath}/r/SECRET`, { headers, redirect: 'manual' });
    for (const entry of ['socket" 502', '/api/rooms" 502', '/matchmake" 502', '/crucible" 502', '/r" 502', '/r" 301'])
      await expect.poll(nginx.logs).toContain(entry);
    expect(nginx.logs()).not.toContain('SECRET');
  });
});
