import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { api, signUp } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { scratchFolder } from '../support/databases.js';
import { askForSeat, play, post } from '../support/server.js';

/** Runs the built command in an empty folder. */
function start(line, variables) {
  const running = runCommand(line.split(' ').filter(Boolean), { cwd: scratchFolder(), variables });
  onTestFinished(running.kill);
  return running;
}

async function serving(line, variables) {
  const running = start(line, variables);
  return { ...running, url: await running.address() };
}

async function expectFailure(line, variables, message) {
  const { status, stderr } = await start(line, variables).ended;
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
}

/** A port that is taken by something that is not GunCircle. */
async function takenPort() {
  const other = createServer((socket) => socket.on('error', () => {}).end('hello\n'));
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  return other.address().port;
}

test.each([
  ['--help', /serve.*load/s],
  ['serve --help', /--arena-size.*GUNCIRCLE_ARENA_SIZE/s],
  ['backup --help', /<file>.*--data.*--force.*DATABASE_URL/s],
  ['admin ban --help', /<target>.*--reason.*--url/s],
  ['load --help', /--url.*--players.*--seconds.*--json/s],
])('guncircle %s', async (line, help) => {
  expect(await start(line).ended).toEqual({ status: 0, stdout: expect.stringMatching(help), stderr: '' });
});

test.each([
  ['--arena-size 999', {}, /--arena-size.*from 1000/],
  ['serve', { GUNCIRCLE_BOTS: 'many' }, /GUNCIRCLE_BOTS.*whole number/],
  ['', { PORT: '70000' }, /'PORT'.*65535/],
  ['', { GUNCIRCLE_LAN: 'maybe' }, /GUNCIRCLE_LAN.*true or false/],
  ['--trust-proxy 2', {}, /--trust-proxy.*addresses or ranges/],
  ['--base-path /a/../b', {}, /--base-path.*such as/],
  ['--public-address a?b', {}, /--public-address.*such as/],
  ['--name-filter nowhere.txt', {}, /Cannot read nowhere.txt/],
  ['--socket-port 70000', {}, /--socket-port.*65535/],
  ['', { REDIS_URL: 'redis://127.0.0.1:1' }, /REDIS_URL needs DATABASE_URL/],
  ['--prot 0', {}, /--prot.*--port/],
  ['sevre', {}, /no command "sevre"/],
  ['laod --players 2', {}, /no command "laod"/],
  ['load --players 0', {}, /--players/],
  ['load --url nonsense', {}, /not a server's address/],
])('guncircle %s with %j fails in one line', expectFailure);

test('a port in use fails in one line, for serve and for load', async () => {
  const port = await takenPort();
  await expectFailure('', { PORT: String(port) }, `Port ${port} is already in use`);
  await expectFailure(`load --url http://127.0.0.1:${port} --players 1`, {}, 'No GunCircle server answers');
});

test('a flag beats its variable, which beats PORT', async () => {
  const variables = { PORT: String(await takenPort()), GUNCIRCLE_PORT: '0', GUNCIRCLE_ARENA_SIZE: '1200' };
  const [plain, flagged] = await Promise.all([serving('', variables), serving('serve --arena-size 1500', variables)]);
  expect((await play(plain.url, 'Ada')).view.arenaSize).toBe(1200);
  expect((await play(flagged.url, 'Ada')).view.arenaSize).toBe(1500);
});

test('--lan listens on every interface and says how to join, and its variable can say no', async () => {
  const [open, shut] = await Promise.all([serving('--lan --port 0'), serving('--port 0', { GUNCIRCLE_LAN: 'false' })]);
  expect([open.url, shut.url].map((url) => new URL(url).hostname)).toEqual(['localhost', '127.0.0.1']);
  expect((await fetch(`${open.url.replace('localhost', '127.0.0.1')}/healthz`)).status).toBe(200);
  const hasIpv6 = Object.values(networkInterfaces()).some((addresses) =>
    addresses.some(({ address }) => address === '::1'),
  );
  if (hasIpv6) await play(open.url.replace('localhost', '[::1]'), 'Ada');
  else console.warn('This machine has no IPv6, so --lan was tried over IPv4 alone.');
  expect((await open.kill()).stdout).toMatch(/can join at http|on no network/);
});

test.each(['SIGINT', 'SIGHUP'])(
  '%s, even twice and with a player on the way in, stops the server cleanly',
  async (signal) => {
    const { child, url, ended } = await serving('--port 0');
    const ada = await play(url, 'Ada');
    await askForSeat(url, { name: 'Bob' });
    child.kill(signal);
    child.kill(signal);
    const result = await ended;
    // Windows has no signals: there `kill` ends a process on the spot.
    if (process.platform === 'win32') return;
    expect(result).toMatchObject({ status: 0, stderr: '' });
    await expect.poll(() => ada.closed?.message).toBe('The server has shut down.');
  },
);

test('the server of npm start does not outlive the shell that npm ran it in', async () => {
  const shell = spawn(process.execPath, [
    '--eval',
    `child_process.fork('scripts/start.js', ['--port=0', '--data', process.argv[1]], { execArgv: [] })`,
    scratchFolder(),
  ]);
  let log = '';
  shell.stdout.on('data', (text) => (log += text));
  await expect.poll(() => log).toContain('ready');
  shell.kill();
  // The server holds the other end of this pipe.
  await once(shell.stdout, 'close');
  await expect(fetch(/http:\S+/.exec(log)[0])).rejects.toThrow();
});

test('load --json ends with its report', async () => {
  const { url } = await serving('--port 0 --bots 0 --arena-size 1000');
  const { status, stdout } = await start(`load --url ${url} --players 6 --seconds 2 --json`).ended;
  const report = JSON.parse(stdout.trim().split('\n').at(-1));
  expect({ status, ...report }).toMatchObject({ status: 0, joined: 6, errors: 0 });
  expect(report.shots).toBeGreaterThan(0);
  expect(report.meanPlayersInView).toBeGreaterThan(0);
  expect(report.meanPlayersInView).toBeLessThanOrEqual(5);
});

test('a stopping server warns its players and saves, and its log is JSON with no token in it', async () => {
  const data = scratchFolder();
  const variables = { GUNCIRCLE_ADMIN_TOKEN: 'admin-secret', GUNCIRCLE_DATA: data };
  const server = await serving('--port 0 --trust-proxy --base-path game/', variables);
  const { token, read } = await signUp(server.url);
  const ada = await play(server.url, 'Ada', token);
  const notices = [];
  ada.connection.notices.add((notice) => notices.push(notice));
  await api(server.url, 'POST', 'admin/bans', { token: 'admin-secret', body: { target: '192.0.2.1' } });
  await post(`${server.url}/api/profile/recover`, `{"code": ${token}`);
  server.child.kill('SIGTERM');
  const { status, stdout, stderr } = await server.ended;
  expect([status, stderr, notices]).toEqual([0, '', [{ type: 'shutdown' }]]);
  const lines = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(lines).toEqual([
    expect.stringMatching(/ready at http:\S+\/game /),
    expect.stringMatching(/^Made a new, empty database: /),
    'banned',
    'stopping',
  ]);
  for (const secret of [token, 'admin-secret', ada.connection.resumeToken.split(':')[1]])
    expect(stdout).not.toContain(secret);
  expect((await read((await serving('--port 0', variables)).url)).stats.secondsPlayed).toBeGreaterThan(0);
});
