import { rmSync } from 'node:fs';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import browserConfig from '../../playwright.config.ts';
import { gameProcess } from './support/game.js';
import { nginxServer } from './support/nginx.js';
import { freePort, sharedFolder } from './support/programs.js';
import { askFrom } from './support/visitors.js';

const { launchOptions, viewport } = browserConfig.use;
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
  let folder;
  let game;
  let nginx;
  let browser;
  /** As the browser knows it. */
  let site;
  const secrets = new Set();

  beforeAll(async () => {
    folder = sharedFolder();
    const port = await freePort();
    game = gameProcess(folder, port, [`--base-path=${basePath}`]);
    nginx = await nginxServer(folder, [port], basePath);
    site = nginx.url.replace('127.0.0.1', 'guncircle.test');
    browser = await chromium.launch(launchOptions);
    await Promise.all([game.start(), nginx.start()]);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), game?.stop(), nginx?.stop()]);
    rmSync(folder, { recursive: true });
  });

  /** A page that notes its tokens. An error, a breach of the content policy or a stray request fails the test. */
  async function openPage() {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const context = await browser.newContext({ viewport, permissions, ignoreHTTPSErrors: true });
    const page = await context.newPage();
    const faults = [];
    const checkAddress = (url) => url.replace(/^wss/, 'https').startsWith(site) || faults.push(url);
    page.on('pageerror', (error) => faults.push(error));
    page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
    page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    page.on('request', (request) => {
      checkAddress(request.url());
      const { authorization } = request.headers();
      if (authorization) secrets.add(authorization.replace('Bearer ', ''));
    });
    page.on('websocket', (socket) => {
      checkAddress(socket.url());
      const { searchParams } = new URL(socket.url());
      for (const name of ['sessionId', 'reconnectionToken'])
        if (searchParams.has(name)) secrets.add(searchParams.get(name));
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return page;
  }

  test('two browsers meet through an invite link, and a reload takes up the same seat', async () => {
    const ada = await openPage();
    await ada.goto(site);
    await button(ada, 'Create a private room').click();
    await ada.getByRole('slider', { name: 'Bots' }).fill('0');
    await button(ada, 'Create').click();
    await button(ada, 'Copy link').click();
    const link = await ada.evaluate(() => navigator.clipboard.readText());
    expect(link.replace(/\w+$/, 'CODE')).toBe(`${site}/r/CODE`);
    await pressPlay(ada, link, 'Ada');
    await pressPlay(await openPage(), link, 'Bob');
    const resumed = ada.waitForEvent('websocket', (socket) => socket.url().includes('reconnectionToken='));
    await ada.reload();
    await resumed;
    await see(leaderboard(ada)).toContainText('Bob');
  });

  test('the Bunker and a Crucible table survive a reload', async () => {
    const page = await openPage();
    await page.goto(`${site}/`);
    await page.getByRole('link', { name: 'Bunker' }).click();
    await see(page).toHaveURL(`${site}/bunker`);
    await page.reload();
    await see(page.getByRole('region', { name: 'Pill Box' })).toBeVisible();
    await page.getByRole('link', { name: 'Crucible', exact: true }).click();
    await button(page, 'Play against bots').click();
    await see(page).toHaveURL(new RegExp(`^${site}/crucible/.+`));
    await page.reload();
    await see(page.getByRole('region', { name: 'Your hand' })).toBeVisible();
  });

  test('plain HTTP is sent to HTTPS, which is then insisted on, and large bodies are refused', async () => {
    const plain = await fetch(`http://127.0.0.1:${nginx.plainPort}${basePath}/bunker`, { redirect: 'manual' });
    expect([plain.status, plain.headers.get('location')]).toEqual([301, `https://127.0.0.1${basePath}/bunker`]);
    expect((await fetch(`${nginx.url}/`)).headers.get('strict-transport-security')).toBe('max-age=31536000');
    const send = (size) => askFrom('127.0.0.1', 'POST', `${nginx.url}/api/profile`, { body: ['x'.repeat(size)] });
    expect(await send(5000)).toMatchObject({ status: 413, body: { message: 'The request is too large.' } });
    expect(await send(9000)).toMatchObject({ status: 413, body: expect.stringContaining('nginx') });
  });

  test('limits go by the address that nginx saw, whatever the client claims', async () => {
    const open = async (address, headers) =>
      (await askFrom(address, 'POST', `${nginx.url}/api/rooms`, { body: {}, headers })).status;
    const statuses = [];
    for (const last of [1, 2, 3, 4]) statuses.push(await open('127.0.0.11', { 'x-forwarded-for': `192.0.2.${last}` }));
    expect(statuses).toEqual([201, 201, 201, 429]);
    expect(await open('127.0.0.12', { 'x-forwarded-for': '127.0.0.11' })).toBe(201);
  });

  test('no token is in a log, even of a socket that nginx could not pass on', async () => {
    expect(secrets.size, 'the browser tests run first').toBeGreaterThan(4);
    await game.stop('SIGTERM');
    const socket = new WebSocket(`${nginx.url.replace('https', 'wss')}/process/ROOM?reconnectionToken=unheard`);
    await new Promise((resolve) => socket.on('error', resolve));
    await fetch(`${nginx.url}/api/rooms`);
    await expect.poll(nginx.logs).toContain('/process/ROOM" 502');
    await expect.poll(nginx.logs).toContain('connect() failed');
    const logs = nginx.logs() + game.log();
    expect([...secrets, 'unheard'].filter((secret) => logs.includes(secret))).toEqual([]);
  });
});
