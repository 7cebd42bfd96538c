import { readReplay } from '@guncircle/shared/replay-file';
import { expect, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { PROTOCOL } from '../../packages/shared/src/index.ts';
import { forSale } from '../storage/support.js';
import { api, signUp } from '../support/api.js';
import { builtIn } from '../support/pack.js';
import { sitAt } from '../support/table.js';
import { useCluster } from './support/cluster.js';
import { ADMIN, admin } from './support/game.js';
import { askFrom, expectUndisturbed, fight, namesSeenBy, outfitSeen } from './support/visitors.js';

// nginx hands requests to the processes in turn, so any three in a row meet them all.
const cluster = useCluster();
const NAMES = ['Ada', 'Bob', 'Cy'];
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const seatFrom = (address, options) =>
  askFrom(address, 'POST', `${cluster.url}/matchmake/joinOrCreate/arena`, { body: { protocol: PROTOCOL, ...options } });

test('those who come together meet in one public room, which every process lists', async () => {
  const players = await Promise.all(NAMES.map((name) => fight(cluster.url, { name })));
  for (const player of players) await expect.poll(() => namesSeenBy(player)).toEqual(NAMES);
  const listing = [{ id: players[0].connection.roomCode, mode: 'ffa', players: 3, capacity: 50 }];
  for (const { url } of [cluster, ...cluster.games])
    await expect.poll(async () => (await api(url, 'GET', 'rooms')).body).toEqual(listing);
});

test('an invite link works through every process, and its room is not listed', async () => {
  const { code, link } = await createRoom(cluster.url, { mode: 'teams' });
  const ada = await fight(link, { name: 'Ada' });
  for (const { url } of cluster.games) {
    await expect.poll(async () => (await api(url, 'GET', `rooms/${code}`)).body).toMatchObject({ players: 1 });
    expect((await api(url, 'GET', 'rooms')).body.map(({ id }) => id)).not.toContain(code);
  }
  await Promise.all(['Bob', 'Cy'].map((name) => fight(link, { name })));
  await expect.poll(() => namesSeenBy(ada)).toEqual(NAMES);
});

test('a replay is served by every process', async () => {
  const { link, key } = await createRoom(cluster.url, { lobby: true, bots: 2 });
  const { connection } = await fight(link, { name: 'Ada', key });
  const offered = new Promise((resolve) => connection.notices.add(({ type, id }) => type === 'replay' && resolve(id)));
  connection.order({ type: 'start' });
  await expect.poll(() => connection.roster.match.phase, { timeout: 20_000 }).toBe('playing');
  connection.order({ type: 'end' });
  const id = await offered;
  for (const { url } of cluster.games) {
    const file = await (await fetch(`${url}/api/replays/${id}`)).arrayBuffer();
    expect(readReplay(new Uint8Array(file)).result.rows).toHaveLength(3);
    expect((await api(url, 'GET', `replays/${'0'.repeat(32)}`)).status).toBe(404);
  }
});

test('four who ask for a quick match at once sit at one table, and play a round', async () => {
  const profiles = await times(4, () => signUp(cluster.url));
  const seats = await Promise.all(profiles.map(({ token }) => sitAt(cluster.url, token, { kind: 'quick' })));
  expect(new Set(seats.map(({ connection }) => connection.id)).size).toBe(1);
  for (const { sees } of seats) await sees({ match: { round: { number: 1 } } });
  for (const finish of await Promise.all(seats.map(({ playMeme }) => playMeme()))) finish();
  for (const { sees } of seats) await sees({ match: { round: { status: 'RESOLVED' } } });
});

test('a private table is found by its id', async () => {
  const [host, ...guests] = await times(4, () => signUp(cluster.url));
  const { connection } = await sitAt(cluster.url, host.token, { kind: 'private' });
  for (const { token } of guests) await sitAt(cluster.url, token, { id: connection.id });
  await expect.poll(() => Object.values(connection.view.seats).filter(({ bot }) => !bot)).toHaveLength(4);
});

test('a skin that is bought through one process shows in a room on another', async () => {
  const [skin] = forSale;
  const { id, token } = await signUp(cluster.url);
  await cluster.postgres.query('update profiles set coins = $1 where id = $2', [skin.price, id]);
  const ada = await fight(cluster.url, { token });
  const bob = await fight(cluster.url, { name: 'Bob' });
  const { url } = cluster.games.find((game) => game !== cluster.hostOf(ada.connection));
  expect((await api(url, 'PUT', `profile/skins/${skin.id}`, { token })).status).toBe(200);
  await api(url, 'PATCH', 'profile', { token, body: { worn: { [skin.slot]: skin.id } } });
  await expect.poll(() => outfitSeen(bob, ada)[skin.slot]).toEqual(skin);
});

test('a deck and a profile that are deleted through one process leave a table on another', async () => {
  const [{ cards }] = builtIn('decks.json').decks;
  const { token, call } = await signUp(cluster.url);
  await call('PUT', '/decks/my-1', { name: 'Mine', cards });
  const { connection } = await sitAt(cluster.url, token, { kind: 'private', deck: 'my-1' });
  const { url } = cluster.games.find((game) => game !== cluster.hostOf(connection));
  await api(url, 'DELETE', 'profile/decks/my-1', { token });
  await expect.poll(() => connection.view.deck).not.toBe('my-1');
  await api(url, 'DELETE', 'profile', { token });
  await expect.poll(() => connection.error?.message).toBe('Your profile has been deleted.');
});

test("the processes count an address's rooms and guesses together", async () => {
  const open = (address) => askFrom(address, 'POST', `${cluster.url}/api/rooms`, { body: {} });
  const opened = await times(6, () => open('127.0.0.11'));
  expect(opened.map(({ status }) => status).sort()).toEqual([201, 201, 201, 429, 429, 429]);
  expect((await open('127.0.0.12')).status).toBe(201);

  const guess = () => askFrom('127.0.0.11', 'POST', `${cluster.url}/api/profile/recover`, { body: { code: 'wrong' } });
  expect((await times(30, guess)).filter(({ status }) => status === 429)).toHaveLength(10);
});

test("the processes count an address's connections together, and one that leaves makes room", async () => {
  const rooms = await times(2, () => askFrom('127.0.0.13', 'POST', `${cluster.url}/api/rooms`, { body: {} }));
  const join = (index) => fight(cluster.url, { room: rooms[index % 2].body.code });
  const [first] = await times(16, join);
  for (const index of [0, 1, 2]) await expect(join(index)).rejects.toThrow('Too many connections');
  expect((await seatFrom('127.0.0.13')).status).toBe(200);
  await first.connection.leave();
  await expect.poll(() => join(0)).toMatchObject({ closed: null });
});

test('kicks and bans reach every process, and bans last through a restart of them all', async () => {
  const [ada, bob] = [await signUp(cluster.url, 'Ada'), await signUp(cluster.url, 'Bob')];
  const [banned, kicked, bystander] = await Promise.all(
    [ada, bob, {}].map(({ token }) => fight(cluster.url, { token })),
  );
  const rooms = await admin(cluster.url, 'list');
  expect(rooms.flatMap(({ guests }) => guests)).toContainEqual({
    name: 'Ada',
    profileId: ada.id,
    address: '127.0.0.1',
  });

  const elsewhere = cluster.games.find((game) => game !== cluster.hostOf(banned.connection));
  await Promise.all([
    admin(elsewhere.url, 'kick', bob.id),
    admin(elsewhere.url, 'ban', ada.id, '--reason', 'cheating'),
    admin(cluster.url, 'ban', '127.0.0.14'),
  ]);
  await expect.poll(() => kicked.closed?.message).toBe('The host removed you.');
  await expect.poll(() => banned.closed?.message).toBe('You are banned from this server: cheating');
  await expectUndisturbed([bystander]);
  await bystander.connection.leave();

  const answers = async (address, options) =>
    (await times(3, () => seatFrom(address, options))).map(({ status }) => status);
  const expectBans = async () => {
    expect(await answers('127.0.0.15', { token: ada.token })).toEqual([403, 403, 403]);
    expect(await answers('127.0.0.14')).toEqual([403, 403, 403]);
    expect(await answers('127.0.0.15', { token: bob.token })).toEqual([200, 200, 200]);
  };
  await expectBans();
  await Promise.all(cluster.games.map((game) => game.stop()));
  await Promise.all(cluster.games.map((game) => game.start()));
  await expectBans();

  await admin(cluster.url, 'unban', ada.id);
  await expect.poll(() => answers('127.0.0.16', { token: ada.token })).toEqual([200, 200, 200]);
});

test('no process logged a warning or an error', () => {
  for (const game of cluster.games) expect(game.log()).toMatch(/^(\{"level":30,.*\n)+$/);
});

test('the host sees, mutes, tells and closes a room through a process that does not have it', async () => {
  const { code, link } = await createRoom(cluster.url, { lobby: true });
  const profile = await signUp(cluster.url, 'Eve');
  const [eve, ada] = [await fight(link, { token: profile.token }), await fight(link, { name: 'Ada' })];
  const { url } = cluster.games.find((game) => game !== cluster.hostOf(eve.connection));
  const ask = async (method, path, body) =>
    (await api(url, method, `admin/${path}`, { token: ADMIN.GUNCIRCLE_ADMIN_TOKEN, body })).body;
  const heard = [];
  eve.connection.chat.messages.add(({ answer, text }) => heard.push(answer ?? text));

  ada.connection.say({ type: 'report', name: 'Eve', reason: 'name' });
  await expect.poll(() => ask('GET', 'reports')).toMatchObject([{ room: code, target: { profileId: profile.id } }]);
  await expect
    .poll(async () => (await ask('GET', 'rooms')).find(({ id }) => id === code).bytes.at(-1))
    .toBeGreaterThan(0);
  await ask('POST', 'mutes', { target: profile.id });
  await ask('POST', 'announcements', { text: 'Last round' });
  await expect
    .poll(
      () => {
        eve.connection.say({ type: 'phrase', phrase: 'hello' });
        return heard;
      },
      { interval: 1000 },
    )
    .toEqual(expect.arrayContaining(['Last round', 'muted']));
  await ask('DELETE', `rooms/${code}`);
  await expect.poll(() => ada.closed?.message).toBe('The host closed this room.');
});
