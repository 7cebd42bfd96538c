import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { freePort } from '../cluster/support/programs.js';
import { runCommand } from '../support/command.js';
import { scratchFolder } from '../support/databases.js';
import { from } from '../support/forwarded.js';
import { startProxy } from '../support/proxy.js';
import { askForSeat, play } from '../support/server.js';
import { STAND_IN, TRANSPORT } from '../support/transport.js';

const SOCKET_PORT = /sockets on port (\d+)/;
const CAME_TO_HTTP = 'a socket came to the HTTP port';

function start(line, bin) {
  // A copy in another place must find a binary by itself. "npm test -- uws" has chosen one for the rest.
  const variables = bin ? { NODE_OPTIONS: '' } : TRANSPORT === 'uws' ? {} : STAND_IN;
  const running = runCommand(`--transport uws --bots 0 ${line}`.split(' '), { cwd: scratchFolder(), variables, bin });
  onTestFinished(running.kill);
  return running;
}

async function serving(line, bin) {
  const running = start(line, bin);
  const url = await running.address();
  return { ...running, url, socketPort: Number((await running.prints(SOCKET_PORT))[1]) };
}

async function expectFailure(running, message) {
  const { status, stderr } = await running.ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: .*\n$/)]);
  expect(stderr).toMatch(message);
}

async function freePair() {
  for (;;) {
    const port = await freePort();
    const next = createServer().listen(port + 1, '127.0.0.1');
    const [taken] = await once(next, 'listening').catch((error) => [error]);
    if (!taken) return once(next.close(), 'close').then(() => port);
  }
}

test('sockets are on the port after --port, which no second server can share', async () => {
  const port = await freePair();
  const first = await serving(`--port ${port}`);
  expect(first.socketPort).toBe(port + 1);
  await Promise.all([
    expectFailure(
      start(`--port 0 --socket-port ${port + 1}`),
      `${port + 1} is already in use. Choose another with --socket-port`,
    ),
    expectFailure(start(`--port ${port}`), `${port} is already in use. Choose another with --port`),
  ]);
  await play(first.url, 'Ada');
  first.child.kill('SIGTERM');
  const { status, stdout } = await first.ended;
  expect(stdout).not.toContain(CAME_TO_HTTP);
  if (process.platform !== 'win32') expect(status).toBe(0);
});

test('with --port 0 both ports are free ones, and only a direct visitor is sent to the second', async () => {
  const { url, socketPort, output } = await serving('--port 0 --base-path game');
  const seat = await (await askForSeat(url, {})).json();
  expect(seat.ports).toEqual({ http: Number(new URL(url).port), socket: socketPort });
  expect((await from(url, '192.0.2.1').seat()).body).not.toHaveProperty('ports');
  const policy = async (headers) => (await fetch(`${url}/`, { headers })).headers.get('content-security-policy');
  expect(await policy({})).toContain(` ws://127.0.0.1:${socketPort};`);
  expect(await policy({ 'x-forwarded-for': '192.0.2.1' })).not.toContain(`:${socketPort}`);

  const page = await fetch(`http://127.0.0.1:${socketPort}/game/api/content`);
  expect([page.status, (await page.json()).message]).toEqual([404, expect.stringContaining('only')]);
  const room = `ws://127.0.0.1:${socketPort}/${seat.processId}/${seat.roomId}`;
  expect((await once(new WebSocket(room), 'error'))[0].message).toContain('401');
  const laden = new WebSocket(`${room}?sessionId=${seat.sessionId}`, { headers: { cookie: 'a'.repeat(8000) } });
  await once(laden, 'message');
  laden.terminate();

  // This tunnel knows of one port, and adds no header.
  const tunnel = await startProxy(url);
  onTestFinished(tunnel.stop);
  await play(`${tunnel.url}/game`, 'Ada');
  await expect.poll(() => output.stdout).toContain(CAME_TO_HTTP);
});

test("an address's sockets are counted over both ports, before and after their handshakes", async () => {
  const { url, socketPort } = await serving('--port 0 --trust-proxy 192.0.2.200');
  for (let player = 0; player < 12; player++) await play(url, 'Ada');
  const dial = (port) => connect(port, '127.0.0.1').on('error', () => {});
  const sockets = Array.from({ length: 170 }, (_, index) => dial(index % 2 ? socketPort : new URL(url).port));
  onTestFinished(() => sockets.map((socket) => socket.destroy()));
  // The players have 12, and may keep a few more for HTTP.
  await expect
    .poll(() => sockets.filter(({ closed }) => !closed).length)
    .toSatisfy((open) => open > 140 && open <= 148);
});

/** Lays out folders as "npm install --global" does, with `source` as the binary's package. Gives the command. */
function installGlobally(source) {
  const modules = join(scratchFolder(), 'node_modules');
  const game = join(modules, 'guncircle');
  for (const name of ['bin', 'content', 'dist', 'package.json']) cpSync(name, join(game, name), { recursive: true });
  mkdirSync(join(game, 'node_modules'));
  for (const entry of readdirSync('node_modules', { withFileTypes: true })) {
    if (entry.isDirectory() && entry.name !== 'uWebSockets.js')
      symlinkSync(resolve('node_modules', entry.name), join(game, 'node_modules', entry.name), 'junction');
  }
  if (source) {
    const binary = join(modules, '@colyseus/uwebsockets-transport/node_modules/uWebSockets.js');
    mkdirSync(binary, { recursive: true });
    writeFileSync(join(binary, 'index.js'), source);
  }
  return join(game, 'bin/guncircle.js');
}

test('a global install finds the binary, or says in one line that it is missing or why it cannot run', async () => {
  const standIn = `module.exports = require(${JSON.stringify(resolve('e2e/support/uws/stand-in.cjs'))})`;
  const tooNew = `throw new Error("This version supports only some systems.\\n\\nError: version 'GLIBC_2.38' not found")`;
  const [{ url, output }] = await Promise.all([
    serving('--port 0', installGlobally(standIn)),
    expectFailure(start('--port 0', installGlobally(tooNew)), /cannot run here.*GLIBC_2\.38' not found/),
    expectFailure(
      start('--port 0', installGlobally()),
      /npm install @colyseus\/uwebsockets-transport@0.18 \(with --global/,
    ),
  ]);
  await play(url, 'Ada');
  expect(output.stdout).not.toContain(CAME_TO_HTTP);
});
