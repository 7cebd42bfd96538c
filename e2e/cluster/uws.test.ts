import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import browserConfig from '../../playwright.config.ts';
import { STAND_IN } from '../support/transport.js';
import { gameProcess } from './support/game.js';
import { nginxServer } from './support/nginx.js';
import { freePort, sharedFolder } from './support/programs.js';
import { postgresServer, redisServer } from './support/stores.js';
import { fight } from './support/visitors.js';

const CAME_TO_HTTP = 'a socket came to the HTTP port';
const folders = [];
afterAll(() => folders.map((folder) => rmSync(folder, { recursive: true })));

const newFolder = () => folders[folders.push(sharedFolder()) - 1];

async function running(server) {
  onTestFinished(() => server.stop());
  await server.start();
  return server;
}

/** nginx with site.conf and `file`, in which `ports` gives the port to use for each. */
async function nginxFor(folder, file, ports) {
  const nginx = await nginxServer(folder, [0]);
  const processes = readFileSync(new URL(`../../deploy/nginx/${file}`, import.meta.url), 'utf8');
  const [site] = readFileSync(join(folder, 'nginx.conf'), 'utf8').split('# Goes with site.conf.');
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${site}${processes.replace(/:(\d{4})\b/g, (_, port) => `:${ports[port]}`)}}`,
  );
  return running(nginx);
}

const uwsProcess = (folder, port, socketPort, flags, variables) =>
  running(
    gameProcess(folder, port, ['--transport=uws', `--socket-port=${socketPort}`, ...flags], {
      ...STAND_IN,
      ...variables,
    }),
  );

test('a page finds its socket through nginx, and directly by name and by IPv6 address', async () => {
  const folder = newFolder();
  const [port, socketPort] = [await freePort(), await freePort()];
  const game = await uwsProcess(folder, port, socketPort, ['--lan']);
  const nginx = await nginxFor(folder, 'uws-one-process.conf', { 3000: port, 3001: socketPort });
  const browser = await chromium.launch(browserConfig.use.launchOptions);
  onTestFinished(() => browser.close());
  const ways = [
    [`https://guncircle.test:${nginx.port}`, `wss://guncircle.test:${nginx.port}`],
    [`http://guncircle.test:${port}`, `ws://guncircle.test:${socketPort}`],
  ];
  const addresses = Object.values(networkInterfaces()).flat();
  if (addresses.some(({ address }) => address === '::1'))
    ways.push([`http://[::1]:${port}`, `ws://[::1]:${socketPort}`]);
  else console.warn('This machine has no IPv6, so no page was opened by an IPv6 address.');
  for (const [url, socketOrigin] of ways) {
    const page = await browser.newPage({ viewport: browserConfig.use.viewport, ignoreHTTPSErrors: true });
    const origins = [];
    page.on('websocket', (socket) => origins.push(new URL(socket.url()).origin));
    await page.goto(url);
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Ada');
    await page.getByRole('button', { name: 'PLAY', exact: true }).click();
    await expectPage(page.getByRole('list', { name: 'Leaderboard' })).toContainText('Ada', browserConfig.expect);
    expect(origins).toEqual([socketOrigin]);
    await page.close();
  }
  expect(game.log()).not.toContain(CAME_TO_HTTP);
});

test("behind nginx, each of three processes gets its rooms' sockets on its own socket port", async () => {
  const folder = newFolder();
  const ports = {};
  for (const shipped of [3001, 3002, 3003, 4001, 4002, 4003]) ports[shipped] = await freePort();
  const redis = await running(await redisServer(folder, ['game']));
  const postgres = await running(await postgresServer(folder));
  const nginx = await nginxFor(folder, 'uws-many-processes.conf', ports);
  const variables = { DATABASE_URL: postgres.url, REDIS_URL: redis.urlFor('game') };
  const games = await Promise.all(
    [1, 2, 3].map((n) => {
      const flags = [`--public-address=127.0.0.1:${nginx.port}/p${n}`, '--max-rooms=1'];
      return uwsProcess(folder, ports[3000 + n], ports[4000 + n], flags, variables);
    }),
  );
  const hosts = [];
  for (const game of games) {
    // For a moment after a process has filled up, the others may still pick it.
    const { code } = await vi.waitFor(() => createRoom(game.url), { timeout: 30_000, interval: 500 });
    const { connection } = await fight(nginx.url, { name: 'Ada', room: code });
    hosts.push(/\/(p\d)\//.exec(connection.socket.connection.url)[1]);
  }
  expect(hosts.sort()).toEqual(['p1', 'p2', 'p3']);
  for (const game of games) expect(game.log()).not.toContain(CAME_TO_HTTP);
});
