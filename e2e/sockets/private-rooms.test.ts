import { expect, test } from 'vitest';
import { adjustMode, giveXp } from '../../bench/virtual-room/staging.ts';
import { createRoom, joinArena } from '../../packages/sdk/src/public.ts';
import { MAX_WATCHERS } from '../../packages/server/src/rooms/arena-room.ts';
import { api, signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { enter as enterAt, expectPlaying, play, serve } from '../support/server.js';

const open = async ({ url }, body = {}) => (await api(url, 'POST', 'rooms', { body })).body;

const enter = ({ url }, options) => enterAt(url, options);
test('a private room is joined by its link or its code, is not listed, and gets nobody from quick play', async () => {
  const server = await serve();
  const { code, link } = await createRoom(server.url, { mode: 'teams', bots: 3, skill: 'hard' });
  expect(link).toBe(`${server.url}/r/${code}`);
  const ada = await play(link, 'Ada');
  await enter(server, { name: 'Bob', room: code.toLowerCase() });
  const stranger = await play(server.url, 'Stranger');

  const { players } = server.room().host.world;
  expect(players.filter(({ bot }) => !bot).map(({ name }) => name)).toEqual(['Ada', 'Bob']);
  expect(players).toHaveLength(5);
  expect(ada.view.match).toMatchObject({ mode: 'teams', scores: [expect.any(Number), expect.any(Number)] });
  expect(ada.view.self.team).toBe(server.body('Ada').team);
  expect((await api(server.url, 'GET', 'rooms')).body).toEqual([
    { id: stranger.connection.roomCode, mode: 'ffa', players: 1, capacity: 50 },
  ]);
  expect((await api(server.url, 'GET', `rooms/${code}`)).body).toMatchObject({ id: code, mode: 'teams', players: 2 });
});

test('a wrong code, an expired one and bad choices are each explained', async () => {
  const server = await serve();
  const { code } = await open(server);
  server.clock.step(300 * 60);
  await expect.poll(() => server.rooms.size).toBe(0);
  for (const wrong of [code, 'NOSUCH', '']) {
    await expect(joinArena(server.url, { room: wrong })).rejects.toThrow('no room with that code');
  }
  expect(await api(server.url, 'GET', `rooms/${code}`)).toMatchObject({ status: 404 });
  await expect(createRoom(server.url, { mode: 'tag' })).rejects.toThrow('ffa, teams, ctf');
  await expect(createRoom(server.url, { bots: 21 })).rejects.toThrow('from 0 to 20');
  await expect(createRoom(server.url, { colour: 9 })).rejects.toThrow('A room takes');
  expect(server.rooms.size).toBe(0);
});

test('a score in a private room stays off the all-time leaderboard, and a cleared wave is kept', async () => {
  const server = await serve();
  const ada = await signUp(server.url, 'Ada');
  await play((await createRoom(server.url, { mode: 'horde' })).link, 'Ada', ada.token);
  giveXp(server.room().host, server.body('Ada'), 5000);
  adjustMode(server.room().host, { phase: 'playing', wave: 7 });
  await expect.poll(async () => (await ada.call('GET')).body.stats).toMatchObject({ bestWave: 7, bestScore: 0 });
  expect((await ada.call('GET')).body.stats.bestLevel).toBeGreaterThan(5);
  expect((await api(server.url, 'GET', 'leaderboard')).body).toEqual([]);
});

test('only the creator can remove a player, who is told and cannot come back', async () => {
  const server = await serve();
  const { code: room, key } = await open(server);
  const { token } = await signUp(server.url, 'Bob');
  const ada = await enter(server, { name: 'Ada', room, key });
  const bob = await enter(server, { name: 'Bob', room, token, key: 'a guess' });
  await enter(server, { name: 'Cy', room });
  bob.connection.order({ type: 'remove', player: server.body('Cy').id });
  await expectPlaying(bob, server, 'Bob');
  ada.connection.order({ type: 'remove', player: server.body('Ada').id });
  ada.connection.order({ type: 'remove', player: server.body('Bob').id });
  await expect.poll(() => bob.closed).toMatchObject({ failure: 'removed', message: "The room's owner removed you." });
  expect(server.names()).toEqual(['Ada', 'Cy']);
  for (const watch of [false, true]) await expect(enter(server, { room, token, watch })).rejects.toThrow('removed you');
});

test('a player whose connection is down can be removed too', async () => {
  const server = await serve();
  const { code: room, key } = await open(server);
  const ada = await enter(server, { name: 'Ada', room, key });
  const bob = await enter(server, { name: 'Bob', room });
  const resume = bob.connection.resumeToken;
  bob.connection.close(null);
  bob.connection.socket.connection.close();
  await expect.poll(() => server.room().clients.length).toBe(1);
  ada.connection.order({ type: 'remove', player: server.body('Bob').id });
  await expect.poll(() => server.names()).toEqual(['Ada']);
  await expect(enter(server, { resume })).rejects.toThrow('removed you');
});

test('watchers have no body, are not counted as players, are limited, and can be sent away', async () => {
  const server = await serve();
  const { code: room, key } = await open(server);
  const ada = await enter(server, { name: 'Ada', room, key });
  await enter(server, { name: 'Bob', room });
  const watchers = await Promise.all(Array.from({ length: MAX_WATCHERS }, () => enter(server, { room, watch: true })));
  await expect(enter(server, { room, watch: true })).rejects.toThrow('watchers at most');
  await expect(enter(server, { watch: true })).rejects.toThrow('which room');
  expect(server.names()).toEqual(['Ada', 'Bob']);
  expect((await api(server.url, 'GET', `rooms/${room}`)).body.players).toBe(2);

  const { connection } = watchers[0];
  const followed = () => connection.session.frame(false).followed?.name;
  await expect.poll(followed).toBe('Ada');
  connection.follow(1);
  await expect.poll(followed).toBe('Bob');

  ada.connection.order({ type: 'remove', player: 0 });
  await expect.poll(() => watchers.every(({ closed }) => closed?.failure === 'removed')).toBe(true);
  await expect.poll(() => ada.connection.roster.watchers).toBe(0);
});

test('a removal keeps out watchers and other tabs, outlasts a restart, and can be undone', async () => {
  const data = scratchFolder();
  let server = await serve({ data });
  const { code: room, key } = await open(server);
  const [bob, eve] = [await signUp(server.url, 'Bob'), await signUp(server.url, 'Eve')];
  const visitors = [{ token: bob.token }, { token: eve.token, watch: true }, { name: 'Nobody', watch: true }];
  let ada = await enter(server, { name: 'Ada', room, key });
  const [, bobWatching, ...watchers] = await Promise.all(
    [visitors[0], { ...visitors[0], watch: true }, ...visitors.slice(1)].map((visitor) =>
      enter(server, { room, ...visitor }),
    ),
  );
  ada.connection.order({ type: 'remove', player: server.body('Bob').id });
  await expect.poll(() => bobWatching.closed?.failure).toBe('removed');
  expect(watchers.map(({ closed, connection }) => [closed, connection.ownership.removals])).toEqual([
    [null, []],
    [null, []],
  ]);
  ada.connection.order({ type: 'remove', player: 0 });
  const removed = () => ada.connection.ownership.removals.map(({ name }) => name).sort();
  await expect.poll(removed).toEqual(['Bob', 'Eve', 'Nobody']);
  await ada.connection.leave();
  await server.stop();

  server = await serve({ data });
  for (const visitor of visitors) await expect(enter(server, { room, ...visitor })).rejects.toThrow('removed you');
  ada = await enter(server, { name: 'Ada', room, key });
  const cy = await enter(server, { room, token: (await signUp(server.url, 'Cy')).token });
  await expect.poll(removed).toEqual(['Bob', 'Eve', 'Nobody']);
  const idOf = (name) => ada.connection.ownership.removals.find((removal) => removal.name === name).id;
  cy.connection.order({ type: 'readmit', id: idOf('Eve') });
  await expectPlaying(cy, server, 'Cy');
  ada.connection.order({ type: 'readmit', id: idOf('Bob') });
  await expect.poll(removed).toEqual(['Eve', 'Nobody']);
  await expectPlaying(await enter(server, { room, token: bob.token }), server, 'Bob');
});

test('a creator can close an empty room, which makes way for another', async () => {
  const server = await serve({ maxRooms: 1 });
  const { code, key } = await open(server);
  const close = async (token) => (await api(server.url, 'DELETE', `rooms/${code}`, { token })).status;
  const ada = await enter(server, { room: code });
  expect([await close(key), (await open(server)).code]).toEqual([403, 503]);
  await ada.connection.leave();
  await expect.poll(() => server.names()).toEqual([]);
  expect([await close(), await close('a guess'), await close(key), await close(key)]).toEqual([403, 403, 204, 404]);
  expect(await open(server)).toHaveProperty('key');
});
