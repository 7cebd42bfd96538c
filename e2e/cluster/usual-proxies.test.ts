import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { type Browser, chromium, expect as expectPage } from '@playwright/test';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { joinArena } from '../../packages/sdk/src/public.ts';
import browserConfig from '../../playwright.config.ts';
import { serve } from '../support/server.js';
import { freePort, sharedFolder } from './support/programs.js';
import { PROXIES } from './support/proxies.js';
import { askFrom } from './support/visitors.js';

const see = expectPage.configure(browserConfig.expect);
const NGINX = `proxy_pass http://GAME; proxy_http_version 1.1;
  proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";`;
const FORWARD = 'proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;';
const APACHE = 'ProxyPass / http://GAME/ upgrade=websocket';

const SET_UPS = {
  'nginx that rewrites Host': ['nginx', NGINX + FORWARD],
  'nginx that drops the port': [
    'nginx',
    `${NGINX} proxy_set_header Host $host; proxy_set_header X-Real-IP $remote_addr;`,
  ],
  Caddy: ['caddy', 'reverse_proxy GAME'],
  'Caddy that rewrites Host': ['caddy', 'reverse_proxy GAME {\nheader_up Host {upstream_hostport}\n}'],
  Apache: ['apache', APACHE],
  'Apache that keeps Host': ['apache', `ProxyPreserveHost On\n${APACHE}`],
};
const NO_ADDRESS = ['nginx', NGINX];

let browser: Browser;
let otherSite: Server;
beforeAll(async () => {
  const { launchOptions } = browserConfig.use;
  const args = launchOptions.args.map((arg) => arg.replace('MAP guncircle.test', 'MAP *.test'));
  browser = await chromium.launch({ ...launchOptions, args });
  otherSite = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<p>Other'));
  await once(otherSite.listen(0, '127.0.0.1'), 'listening');
});
afterAll(async () => {
  await browser?.close();
  otherSite?.close();
});

/** A game with no flag for proxies, behind one. */
async function behind([program, lines]) {
  const warnings = [];
  const log = {
    info() {},
    warn: (_, message) => warnings.push(message),
    error: (_, message) => warnings.push(message),
  };
  const game = await serve({}, { log });
  const [folder, port] = [sharedFolder(), await freePort()];
  const proxy = PROXIES[program](folder, port, lines.replace('GAME', new URL(game.url).host));
  onTestFinished(() => proxy.stop().then(() => rmSync(folder, { recursive: true })));
  await proxy.start();
  return { game, warnings, url: `http://127.0.0.1:${port}`, named: `http://guncircle.test:${port}` };
}

const openRoom = (url, address, headers) => askFrom(address, 'POST', `${url}/api/rooms`, { body: {}, headers });

test.each([...Object.entries(SET_UPS), ['nginx that forwards no address', NO_ADDRESS]])(
  "behind %s, a browser plays over plain HTTP, and other sites' and ports' pages do nothing",
  async (_, setUp) => {
    const { game, named } = await behind(setUp);
    const page = await browser.newPage({ viewport: browserConfig.use.viewport });
    onTestFinished(() => page.close());
    // The browser keeps these answers from the page.
    const answers = [];
    const note = ({ request, response }) =>
      request.originalUrl === '/api/rooms' && answers.push(`${request.method} ${response.statusCode}`);
    subscribe('http.server.response.finish', note);
    onTestFinished(() => unsubscribe('http.server.response.finish', note));
    for (const host of ['other.test', 'guncircle.test']) {
      await page.goto(`http://${host}:${otherSite.address().port}`);
      await page.evaluate(async (url) => {
        const json = { body: '{}', headers: { 'content-type': 'application/json' } };
        const tries = [json, { ...json, mode: 'no-cors' }, { mode: 'no-cors' }];
        await Promise.allSettled(tries.map((init) => fetch(url, { method: 'POST', ...init })));
      }, `${named}/api/rooms`);
      expect([answers.splice(0).sort(), game.rooms.size]).toEqual([['OPTIONS 403', 'POST 403', 'POST 403'], 0]);
    }

    const faults = [];
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    page.on('response', (response) => response.status() === 403 && faults.push(response.url()));
    await page.goto(named);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada');
    await page.getByRole('button', { name: 'PLAY', exact: true }).click();
    await see(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada');
    expect(game.room().guests()).toMatchObject([{ profileId: expect.any(String) }]);
    expect(faults).toEqual([]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Leave' }).click();
    await expect.poll(game.names).toEqual([]);
  },
);

test.each(Object.entries(SET_UPS))('behind %s, each visitor has limits of their own', async (_, setUp) => {
  const { url, warnings } = await behind(setUp);
  // A visitor cannot write the header that their proxy sets.
  const claim = setUp[1].includes('X-Real-IP') ? 'x-real-ip' : 'x-forwarded-for';
  const statuses = [];
  for (const last of [1, 2, 3, 4])
    statuses.push((await openRoom(url, '127.0.0.11', { [claim]: `192.0.2.${last}` })).status);
  statuses.push((await openRoom(url, '127.0.0.12')).status);
  expect([statuses, warnings]).toEqual([[201, 201, 201, 429, 201], []]);
});

test('behind a proxy that forwards no address, visitors share limits, and the refusal and the log name the header', async () => {
  const { game, url, warnings } = await behind(NO_ADDRESS);
  for (const last of [11, 12, 13]) expect((await openRoom(url, `127.0.0.${last}`)).status).toBe(201);
  expect((await openRoom(url, '127.0.0.14', { 'x-forwarded-for': '127.0.0.1' })).body.message).toContain(
    'X-Forwarded-For',
  );
  expect(warnings).toEqual([expect.stringContaining('X-Forwarded-For')]);
  expect((await openRoom(game.url, '127.0.0.1')).status).toBe(201);
});

test.each([
  ['nginx', `proxy_pass http://GAME; ${FORWARD}`],
  ['apache', 'ProxyPass / http://GAME/'],
])('when %s does not pass sockets on, the log names the header', async (...setUp) => {
  const { url, warnings } = await behind(setUp);
  await expect(joinArena(url, { name: 'Ada' })).rejects.toThrow('WebSocket');
  expect(warnings).toContainEqual(expect.stringContaining('without its Upgrade header'));
});
