import { describe, expect, onTestFinished, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { api, signUp } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { ENGINES, emptyPlace, scratchFolder } from '../support/databases.js';
import { from, PROXIED } from '../support/forwarded.js';
import { expectPlaying, play, serve, sit } from '../support/server.js';
import { sitAt } from '../support/table.js';

const adminToken = 'a long secret';
const serveAt = ({ data, databaseUrl }, settings) =>
  serve({ ...PROXIED, data, ...settings }, { adminToken, databaseUrl });

function admin({ url }, args, token = adminToken) {
  const running = runCommand(['admin', '--url', url, ...args], {
    cwd: scratchFolder(),
    variables: { GUNCIRCLE_ADMIN_TOKEN: token },
  });
  onTestFinished(running.kill);
  return running.ended;
}

const ask = ({ url }, method, path, body) => api(url, method, `admin/${path}`, { token: adminToken, body });

describe.each(ENGINES)('on %s', (engine) => {
  test('a banned profile leaves its room, its table and the leaderboard, and stays out through a restart', async () => {
    const place = await emptyPlace(engine);
    const server = await serveAt(place);
    const eve = await signUp(server.url, 'Eve');
    server.profiles.earnings.add(eve.id, { bestScore: 900 });
    const [inArena, ada] = [await play(server.url, 'Eve', eve.token), await play(server.url, 'Ada')];
    const { connection: atTable } = await sitAt(server.url, eve.token, { kind: 'private' });
    expect((await api(server.url, 'GET', 'leaderboard')).body).toHaveLength(1);
    const { stdout } = await admin(server, ['list']);
    expect(stdout).toMatch(
      new RegExp(`ffa, 2 connected.*\n  ${eve.id}  127.0.0.1 +Eve\n.*Ada\n.*crucible.*\n.*Eve\n$`),
    );

    expect((await admin(server, ['ban', eve.id, '--reason', 'spam'])).stdout).toBe(`Banned ${eve.id}.\n`);
    const message = 'You are banned from this server: spam';
    await expect.poll(() => [inArena.closed?.message, atTable.error?.message]).toEqual([message, message]);
    await expectPlaying(ada, server, 'Ada');
    expect((await api(server.url, 'GET', 'leaderboard')).body).toEqual([]);
    await server.stop();

    const next = await serveAt(place);
    await expect(play(next.url, 'Other', eve.token)).rejects.toThrow(message);
    await expect(sitAt(next.url, eve.token, { kind: 'bots' })).rejects.toThrow(message);
    expect((await eve.read(next.url)).id).toBe(eve.id);
    expect((await admin(next, ['bans'])).stdout).toMatch(new RegExp(`^${eve.id}  [\\d-]{10}  spam\n$`));
    expect((await admin(next, ['unban', eve.id])).status).toBe(0);
    await expectPlaying(await play(next.url, 'Eve', eve.token), next, 'Eve');
  });

  test('a private room comes back under its code, with its creator, after a restart', async () => {
    const place = await emptyPlace(engine);
    const server = await serveAt(place);
    const { code, key } = (await api(server.url, 'POST', 'rooms', { body: { mode: 'teams', bots: 2 } })).body;
    await expect.poll(() => server.room().context.invitations.find(code)).toBeDefined();
    await server.stop();
    const next = await serveAt(place);
    const seats = await Promise.all([1, 2, 3].map(() => from(next.url, '192.0.2.1').seat({ room: code, key })));
    await sit(next.url, seats[0].body);
    expect([next.rooms.size, next.room().roomId, next.names().length]).toEqual([1, code, 3]);
    expect(next.room().privateRoom.ownership.owner).toBeDefined();
    expect((await api(next.url, 'GET', 'rooms')).body).toEqual([]);
  });

  test('a private room keeps its code good while it stands empty', async () => {
    const server = await serveAt(await emptyPlace(engine));
    const { code } = (await api(server.url, 'POST', 'rooms', { body: {} })).body;
    const room = server.room();
    const find = () => room.context.invitations.find(code);
    await expect.poll(find).toBeDefined();
    await server.profiles.transact((db) => db.updateTable('invitations').set({ ends_at: 0 }).execute());
    expect(await find()).toBeUndefined();
    for (let second = 0; second < 60; second++) room.everySecond();
    await expect.poll(find).toBeDefined();
  });
});

test('a banned address loses its seats, even one not yet taken, and gets no new seat, room or profile', async () => {
  const server = await serveAt({ data: scratchFolder() });
  const eve = from(server.url, '2001:db8::66');
  const { closed } = await sit(server.url, (await eve.seat({ name: 'Eve' })).body);
  const spare = (await eve.seat({ name: 'Spare' })).body;
  expect((await ask(server, 'POST', 'bans', { target: '2001:DB8::1' })).body).toEqual({ target: '2001:db8::/64' });
  expect(await closed).toBe(4403);
  await (await sit(server.url, spare)).closed;
  expect(server.room().guests()).toEqual([]);
  for (const answer of [eve.seat(), eve.call('POST', 'api/rooms', {}), eve.call('POST', 'api/profile', {})])
    expect((await answer).status).toBe(403);
  await ask(server, 'DELETE', 'bans', { target: '2001:db8::/64' });
  expect((await eve.seat()).status).toBe(200);
});

test('a kicked player is told why, and may come back', async () => {
  const server = await serveAt({ data: scratchFolder() });
  const { link } = await createRoom(server.url);
  const eve = await play(link, 'Eve');
  const reason = '落ち着いて'.repeat(5);
  expect((await admin(server, ['kick', '127.0.0.1', '--reason', reason])).stdout).toBe('Removed 1.\n');
  await expect.poll(() => eve.closed?.message).toBe(`The host removed you: ${reason}`);
  await expectPlaying(await play(link, 'Eve'), server, 'Eve');
});

test('the admin command explains each mistake in one line', async () => {
  const server = await serveAt({ data: scratchFolder() });
  const cases = [
    [['list'], '', 'Set GUNCIRCLE_ADMIN_TOKEN'],
    [['list'], 'wrong', 'missing or wrong'],
    [['list'], '5€', 'only printable ASCII'],
    [['list', '--url', 'nonsense'], adminToken, "not a server's address"],
    [['list', '--url', `${server.url}/game`], adminToken, 'with its base path'],
    [['kick', 'Eve'], adminToken, "a profile's id or an IP address"],
    [['kick', '192.0.2.1'], adminToken, 'Nobody is connected'],
    [['ban', '0123456789abcdef'], adminToken, 'There is no profile'],
    [['ban', '192.0.2.1', '--reason', 'é'.repeat(41)], adminToken, '80 bytes at most'],
    [['unban', '192.0.2.1'], adminToken, 'is not banned'],
  ];
  const results = await Promise.all(cases.map(([args, token]) => admin(server, args, token)));
  expect(results).toEqual(
    cases.map(([, , words]) => ({ status: 1, stdout: '', stderr: expect.stringMatching(`^error: .*${words}.*\n$`) })),
  );
});

test('a rude name is refused wherever it is given, and one stored before the filter is not shown', async () => {
  const place = { data: scratchFolder() };
  const lax = await serveAt(place, { nameFilter: 'off' });
  const eve = await signUp(lax.url, 'fuck');
  lax.profiles.earnings.add(eve.id, { bestScore: 900 });
  await lax.stop();
  const server = await serveAt(place);
  const body = { name: 'f\u200buck' };
  for (const [method, token] of [['POST'], ['PATCH', eve.token]])
    expect(await api(server.url, method, 'profile', { token, body })).toMatchObject({ status: 400 });
  await expect(play(server.url, body.name)).rejects.toThrow('That name is not allowed here');
  await play(server.url, '', eve.token);
  const { connection } = await sitAt(server.url, eve.token, { kind: 'bots' });
  expect(server.names()).toEqual(['Player']);
  expect(connection.view.seats[connection.view.you].name).toBe('Player');
  expect((await api(server.url, 'GET', 'leaderboard')).body).toMatchObject([{ name: 'Player' }]);
});
