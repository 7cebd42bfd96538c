import { rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';
import browserConfig from '../../../playwright.config.ts';
import { gameProcess } from './game.js';
import { nginxServer } from './nginx.js';
import { freePort, sharedFolder } from './programs.js';

const { launchOptions, viewport } = browserConfig.use;
const LOG_WAIT_MS = 20_000;

/** One game process, nginx and a browser, for all the tests of a suite. `url` is the address that the browser uses. */
export function useSite(basePath) {
  const site = { sockets: 0 };
  let folder;
  beforeAll(async () => {
    folder = sharedFolder();
    const port = await freePort();
    site.game = gameProcess(folder, port, [`--base-path=${basePath}`]);
    site.nginx = await nginxServer(folder, [port], basePath);
    site.url = site.nginx.url.replace('127.0.0.1', 'guncircle.test');
    site.browser = await chromium.launch(launchOptions);
    await Promise.all([site.game.start(), site.nginx.start()]);
  });
  afterAll(async () => {
    await Promise.all([site.browser?.close(), site.game?.stop(), site.nginx?.stop()]);
    rmSync(folder, { recursive: true });
  });
  return site;
}

/** The test fails on an error, a breach of the content policy, a stray request, or a token, code or id in a log. */
export async function openPage(site) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await site.browser.newContext({ viewport, permissions, ignoreHTTPSErrors: true });
  const page = await context.newPage();
  const faults = [];
  const sockets = [];
  const bearers = new Set();
  const checkAddress = (url) => url.replace(/^wss/, 'https').startsWith(site.url) || faults.push(url);
  page.on('pageerror', (error) => faults.push(error));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  page.on('request', (request) => {
    checkAddress(request.url());
    const { authorization, referer = '' } = request.headers();
    if (/\/(r|crucible)\/./.test(referer)) faults.push(referer);
    if (authorization) bearers.add(authorization.replace('Bearer ', ''));
  });
  page.on('websocket', (socket) => {
    checkAddress(socket.url());
    sockets.push(new URL(socket.url()));
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
    const logs = () => site.nginx.logs() + site.game.log();
    // nginx logs a socket when it has closed.
    site.sockets += sockets.length;
    await vi.waitUntil(() => logs().split('socket" 101').length > site.sockets, LOG_WAIT_MS);
    const seatTokens = sockets.flatMap(({ pathname, searchParams }) => [
      // A room's code, or a table's id.
      pathname.split('/').at(-1),
      ...['sessionId', 'reconnectionToken'].flatMap((name) => searchParams.getAll(name)),
    ]);
    expect([...bearers, ...seatTokens].filter((token) => logs().includes(token))).toEqual([]);
  });
  return page;
}
