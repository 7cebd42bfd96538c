import { once } from 'node:events';
import { connect } from 'node:net';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PROTOCOL } from '../../packages/shared/src/index.ts';
import { signUp } from '../support/api.js';
import { ask, from, PROXIED } from '../support/forwarded.js';
import { expectPlaying, play, serve, sit } from '../support/server.js';
import { sitAt } from '../support/table.js';

/** How many of so many tries are let through, and the last answer. */
async function tries(count, attempt) {
  const answers = [];
  for (let done = 0; done < count; done++) answers.push(await attempt());
  return { passed: answers.filter(({ status }) => status !== 429).length, last: answers.at(-1) };
}

test('an address has so many connections, and gets one back when it leaves or never sits down', async () => {
  const server = await serve({ ...PROXIED, maxPerAddress: 2 });
  const ada = from(server.url, '2001:db8::1');
  const { socket } = await sit(server.url, (await ada.seat()).body);
  const answers = await Promise.all([ada.seat(), from(server.url, '2001:db8::2').seat(), ada.seat()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 429, 429]);
  expect((await ada.seat()).body.message).toBe('Too many connections from your address. The limit is 2.');
  expect((await from(server.url, '2001:db8:1::1').seat()).status).toBe(200);
  expect((await from(server.url, '192.0.2.9, 2001:db8::1').seat()).status).toBe(429);

  socket.send(Uint8Array.of(12));
  await expect.poll(() => server.names()).toEqual([]);
  expect((await tries(2, ada.seat)).passed).toBe(1);
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + 9000);
  onTestFinished(() => clock.mockRestore());
  expect((await tries(3, ada.seat)).passed).toBe(2);
});

test('a refused join costs its address no connection', async () => {
  const ada = from((await serve({ ...PROXIED, maxPerAddress: 1 })).url, '192.0.2.1');
  expect((await ada.seat({ room: 'NOSUCH' })).status).toBe(410);
  expect((await ada.seat()).status).toBe(200);
});

/** A server, and what it has warned of. */
async function serveWatched(settings) {
  const warnings = [];
  const log = pino({ level: 'warn' }, { write: (line) => warnings.push(JSON.parse(line).msg) });
  return { ...(await serve(settings, { log, adminToken: 'secret' })), warnings };
}

/** Asks for a seat and takes it, since a server waits for empty ones when it stops. */
async function seatWith(url, headers) {
  const answer = await ask(url, 'POST', 'matchmake/joinOrCreate/arena', { protocol: PROTOCOL }, headers);
  if (answer.status === 200) await sit(url, answer.body);
  return answer;
}

const ADMIN = { authorization: 'Bearer secret' };

test.each([
  ['x-forwarded-for', (address) => `198.51.100.1, ${address}`],
  ['x-real-ip', (address) => address],
  ['forwarded', (address) => `for=198.51.100.1, by=proxy;For="${address}:4711";proto=http`],
])('with no flag, limits and bans go by the last address in %s, and a direct visit is exempt', async (name, write) => {
  const { url, room, warnings } = await serveWatched({ maxPerAddress: 1 });
  const seat = (address) => seatWith(url, { [name]: write(address) });
  await seat('192.0.2.1');
  expect(room().guests()).toMatchObject([{ address: '192.0.2.1' }]);
  expect([(await seat('192.0.2.1')).status, (await seat('192.0.2.2')).status]).toEqual([429, 200]);
  await ask(url, 'POST', 'api/admin/bans', { target: '192.0.2.3' }, ADMIN);
  expect((await seat('192.0.2.3')).body.message).toBe('You are banned from this server.');
  for (const direct of [{}, { host: `own-name:${new URL(url).port}` }, { host: 'localhost:8080' }])
    expect((await tries(2, () => seatWith(url, direct))).passed).toBe(2);
  expect(warnings).toEqual([]);
});

test('a claim to be the host, garbage, and a proxy that gives no address all share one allowance', async () => {
  const { url, warnings } = await serveWatched({ maxPerAddress: 1 });
  await sit(url, (await from(url, 'garbage').seat()).body);
  const claims = ['127.0.0.1', '::1', '::ffff:127.0.0.1', '192.0.2.1, 127.0.0.1', '127.0.0.1:80', ',', 'shared'];
  for (const headers of [
    ...claims.map((claim) => ({ 'x-forwarded-for': claim })),
    { 'x-real-ip': '127.0.0.1' },
    { forwarded: 'for="[::1]"' },
    { forwarded: 'for=_hidden' },
    { forwarded: 'proto=https' },
    { 'x-forwarded-proto': 'https' },
    { host: 'game.example' },
    { origin: 'http://game.example:8080' },
    { connection: 'upgrade' },
  ]) {
    const { status, body } = await seatWith(url, headers);
    expect([headers, status, body.message]).toEqual([headers, 429, expect.stringContaining('X-Forwarded-For')]);
  }
  expect((await tries(2, () => seatWith(url, { 'x-forwarded-for': '127.0.0.2' }))).passed).toBe(1);
  expect(warnings).toEqual([expect.stringContaining('X-Forwarded-For')]);
});

test.each([
  ['recovery codes', 'POST', 'api/profile/recover', { code: 'guess' }],
  ['wrong room codes', 'GET', 'api/rooms/ABCDEF', undefined],
  ['wrong room codes', 'POST', 'matchmake/joinOrCreate/arena', { protocol: PROTOCOL, room: 'ABCDEF' }],
  ['wrong admin tokens', 'GET', 'api/admin/bans', undefined],
])('with no flag, %s share a cap that one address cannot use up (%s %s)', async (what, ...request) => {
  const { url } = await serveWatched();
  expect((await tries(110, () => from(url, '198.51.100.1').call(...request))).passed).toBe(20);
  let last = 0;
  const forged = await tries(90, () => from(url, `192.0.2.${last++}`).call(...request));
  expect(forged.passed).toBe(80);
  expect(forged.last.body.message).toContain(`Too many ${what} from this server's visitors`);
  expect((await ask(url, ...request)).status).not.toBe(429);
});

test('a trusted proxy has no shared cap', async () => {
  const { url } = await serve(PROXIED);
  let last = 0;
  expect((await tries(110, () => from(url, `192.0.2.${last++}`).call('GET', 'api/rooms/ABCDEF'))).passed).toBe(110);
});

test('with another proxy trusted, loopback is limited under its own address, and warned of once', async () => {
  const { url, warnings } = await serveWatched({ maxPerAddress: 1, trustProxy: ['192.0.2.200'] });
  expect([(await from(url, '192.0.2.1').seat()).status, (await from(url, '192.0.2.2').seat()).status]).toEqual([
    200, 429,
  ]);
  expect(warnings).toEqual([expect.stringContaining('a forwarded address was ignored')]);

  const sockets = Array.from({ length: 170 }, () => connect(new URL(url).port, '127.0.0.1').on('error', () => {}));
  onTestFinished(() => sockets.map((socket) => socket.destroy()));
  await Promise.any(sockets.map((socket) => once(socket, 'close')));
  await expect
    .poll(() => sockets.filter(({ closed }) => !closed).length)
    .toSatisfy((open) => open > 150 && open <= 160);
});

test.each([
  ['new profiles', 120, 'POST', 'api/profile', {}],
  ['private rooms', 3, 'POST', 'api/rooms', {}],
  ['recovery codes', 20, 'POST', 'api/profile/recover', { code: 'guess' }],
  ['wrong room codes', 20, 'GET', 'api/rooms/ABCDEF', undefined],
  ['wrong room codes', 20, 'POST', 'matchmake/joinOrCreate/arena', { protocol: PROTOCOL, room: 'ABCDEF' }],
  ['wrong admin tokens', 20, 'GET', 'api/admin/bans', undefined],
])('%s: an address gets %i, and another has its own (%s %s)', async (what, most, ...request) => {
  const { url } = await serve(PROXIED, { adminToken: 'secret' });
  const { passed, last } = await tries(most + 2, () => from(url, '192.0.2.1').call(...request));
  expect(passed).toBe(most);
  expect(last.body.message).toContain(`Too many ${what} from your address`);
  expect((await from(url, '192.0.2.2').call(...request)).status).not.toBe(429);
});

test('a right code is free, but is refused like a wrong one past the limit, even when guesses come all at once', async () => {
  const ada = from((await serve(PROXIED)).url, '192.0.2.1');
  const { code } = (await ada.call('POST', 'api/rooms', {})).body;
  expect((await tries(30, () => ada.call('GET', `api/rooms/${code}`))).passed).toBe(30);
  const guesses = await Promise.all(Array.from({ length: 60 }, () => ada.call('GET', 'api/rooms/ABCDEF')));
  expect(guesses.filter(({ status }) => status === 404)).toHaveLength(20);
  const { status, headers } = await ada.call('GET', `api/rooms/${code}`);
  expect([status, Number(headers.get('retry-after')) > 0]).toEqual([429, true]);
});

test('a classroom raises every limit with one setting', async () => {
  const pupils = from((await serve({ ...PROXIED, maxPerAddress: 48 })).url, '192.0.2.1');
  expect((await tries(50, pupils.seat)).passed).toBe(48);
  expect((await tries(10, () => pupils.call('POST', 'api/rooms', {}))).passed).toBe(9);
});

test.each([
  [4, 3],
  [3, 2],
  [2, 1],
])('of %i rooms %i may be private, which leaves one to quick play', async (maxRooms, most) => {
  const server = await serve({ maxRooms });
  const { last } = await tries(most + 1, () => from(server.url, '').call('POST', 'api/rooms', {}));
  expect([server.rooms.size, last.status, last.body.message]).toEqual([most, 503, expect.stringContaining('full')]);
  await expectPlaying(await play(server.url, 'Ada'), server, 'Ada');
});

test('an address has so many tables, connected or not', async () => {
  const { url } = await serve({ ...PROXIED, maxPerAddress: 16 });
  const { token } = await signUp(url);
  for (let table = 0; table < 16; table++) (await sitAt(url, token, { kind: 'private' })).connection.leave();
  await expect(sitAt(url, token, { kind: 'private' })).rejects.toThrow('Too many tables from your address');
});

test('an idle player is warned and removed, and one who plays is not', async () => {
  const server = await serve({ idleSeconds: 3 });
  const [ada, bob] = [await play(server.url, 'Ada'), await play(server.url, 'Bob')];
  bob.connection.onTick(({ tick }) => bob.connection.control({ aimAngle: tick / 10 }));
  const notices = [];
  ada.connection.notices.add((notice) => notices.push(notice));
  await expect.poll(() => ada.closed).toMatchObject({ failure: 'idle', message: 'You were idle for too long.' });
  expect(notices.at(-1)).toEqual({ type: 'idle', seconds: 1 });
  expect(server.names()).toEqual(['Bob']);
});
