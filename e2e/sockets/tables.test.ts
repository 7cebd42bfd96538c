import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { Message, PROTOCOL } from '../../packages/shared/src/index.ts';
import { signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { builtIn, writePack } from '../support/pack.js';
import { startProxy } from '../support/proxy.js';
import { post, serve } from '../support/server.js';
import { firstMeme, sitAt, tameSources } from '../support/table.js';

const released = (name) => JSON.parse(readFileSync(new URL(`released-pack/${name}.json`, import.meta.url), 'utf8'));

test('quick match seats those who come together at one table, even if they want the same seat', async () => {
  const { url } = await serve({}, { crucible: tameSources() });
  const seats = await Promise.all(
    ['LIB_LEFT', 'AUTH_RIGHT', 'LIB_LEFT'].map(async (faction) =>
      sitAt(url, (await signUp(url)).token, { kind: 'quick', faction }),
    ),
  );
  const [green, blue, otherGreen] = seats.map(({ connection }) => connection.id);
  expect([blue, otherGreen]).toEqual([green, green]);
  const people = () => Object.values(seats[0].connection.view.seats).flatMap(({ name, bot }) => (bot ? [] : name));
  expect(seats.map(({ connection }) => connection.view.you)).toContain('LIB_LEFT');
  await expect.poll(() => people().sort()).toEqual(['Ada', 'Ada 2', 'Ada 3']);
  seats[1].connection.leave();
  await expect.poll(people).toHaveLength(2);
  const { connection } = await sitAt(url, (await signUp(url)).token, { kind: 'private', faction: 'AUTH_LEFT' });
  expect([green, otherGreen]).not.toContain(connection.id);
  expect(await (await fetch(`${url}/api/rooms`)).json()).toEqual([]);
});

test('a dropped line is dialled again, and a second tab takes the seat with its staged cards', async () => {
  const { url } = await serve({}, { crucible: tameSources() });
  const proxy = await startProxy(url);
  onTestFinished(proxy.stop);
  const { token } = await signUp(url);
  const tab = await sitAt(proxy.url, token, { kind: 'bots' });
  const statuses = new Set();
  tab.connection.changes.add(() => statuses.add(tab.connection.status));
  proxy.cut();
  await expect.poll(() => [...statuses]).toEqual(['reconnecting', 'seated']);
  const play = firstMeme(tab.connection.view);
  tab.say('stage', { play });
  await tab.sees({ match: { staged: play } });

  const other = await sitAt(url, token, { id: tab.connection.id });
  expect(other.connection.view.match).toEqual(tab.connection.view.match);
  await expect.poll(() => tab.connection.error?.message).toContain('another tab');
  (await other.playMeme())();
  await other.sees({ match: { round: { status: 'RESOLVED' } }, seats: { AUTH_LEFT: { away: false } } });
});

test('a table deals a deck as last saved, even by someone who is away, and a starter for one that is deleted', async () => {
  const server = await serve({}, { crucible: tameSources() });
  const { url } = server;
  const { decks } = builtIn('decks.json');
  const [before, after] = [...[0, -1].map((at) => released('decks').decks.at(at).cards)];
  const people = [await signUp(url), await signUp(url, 'Bob'), await signUp(url, 'Cy')];
  const seats = [];
  for (const { call, token } of people) {
    await call('PUT', '/decks/my-1', { name: 'Mine', cards: before });
    const table = seats[0] ? { id: seats[0].connection.id } : { kind: 'private' };
    seats.push(await sitAt(url, token, { ...table, deck: 'my-1' }));
  }
  seats[1].connection.stepAway();
  await seats[0].sees({ seats: { AUTH_RIGHT: { away: true } } });
  for (const { call } of people.slice(0, 2)) await call('PUT', '/decks/my-1', { name: 'Mine', cards: after });
  await people[2].call('DELETE', '/decks/my-1');
  const starter = decks.find(({ faction }) => faction === 'LIB_LEFT');
  await seats[2].sees({ deck: starter.id });
  seats[0].say('start');
  await seats[0].sees({ match: { number: 1 } });
  const [{ table }] = server.tables;
  for (const [faction, cards] of Object.entries({ AUTH_LEFT: after, AUTH_RIGHT: after, LIB_LEFT: starter.cards })) {
    const { hand } = table.match.meansOf(faction);
    expect(cards).toEqual(expect.arrayContaining(hand));
    expect(before).not.toEqual(expect.arrayContaining(hand));
  }
});

test('whoever did not ask for a rematch is told that it began, and is sent none of it', async () => {
  const crucible = tameSources();
  const { url } = await serve({}, { crucible });
  const ada = await sitAt(url, (await signUp(url)).token, { kind: 'private' });
  const bob = await sitAt(url, (await signUp(url, 'Bob')).token, { id: ada.connection.id });
  const later = (read) => () => {
    crucible.time += 30_000;
    return read();
  };
  ada.say('start');
  await expect.poll(later(() => ada.connection.view.match?.status)).toBe('RESOLVED');
  ada.say('ready');
  await expect.poll(later(() => bob.connection.error?.message)).toBe('The table has gone on without you.');
  await ada.sees({ match: { number: 2 }, seats: { AUTH_RIGHT: { bot: true } } });
  expect(bob.connection.view.match).toMatchObject({ number: 1, status: 'RESOLVED' });
});

const FILES = ['cards', 'decks', 'headlines', 'crucible'];

test.each([...FILES.map((name) => [[name]]), [FILES]])(
  "a pack with the last release's %j plays a match",
  async (names) => {
    const crucible = tameSources();
    const content = writePack(
      scratchFolder(),
      Object.fromEntries(names.map((name) => [`${name}.json`, released(name)])),
    );
    const { url } = await serve({ content }, { crucible });
    const { connection } = await sitAt(url, (await signUp(url)).token, {
      kind: 'bots',
      options: { bots: 'hard', rounds: 2 },
    });
    const statusLater = () => {
      crucible.time += 30_000;
      return connection.view.match.status;
    };
    await expect.poll(statusLater).toBe('RESOLVED');
  },
);

test("the last release's cards are as they were, and its decks are still owned, legal and open to every faction", async () => {
  const { url } = await serve({}, { crucible: tameSources() });
  const ada = await signUp(url);
  expect(builtIn('cards.json').cards).toEqual(expect.arrayContaining(released('cards').cards));
  for (const [index, { cards }] of released('decks').decks.entries())
    expect((await ada.call('PUT', `/decks/my-${index}`, { name: 'Old', cards })).status).toBe(200);
  expect((await sitAt(url, ada.token, { kind: 'bots', faction: 'LIB_RIGHT', deck: 'my-0' })).connection.view.deck).toBe(
    'my-0',
  );
});

test('bad joins and bad messages get a reason, and an abandoned table closes', async () => {
  const crucible = tameSources();
  const server = await serve({ maxRooms: 1 }, { crucible });
  const [ada, bob] = [await signUp(server.url), await signUp(server.url, 'Bob')];
  const { connection } = await sitAt(server.url, ada.token, { kind: 'bots' });
  const ask = async (options) => {
    const response = await post(`${server.url}/matchmake/crucible`, {
      protocol: PROTOCOL,
      token: bob.token,
      ...options,
    });
    return `${response.status} ${(await response.json()).message}`;
  };
  expect(await ask({ id: connection.id })).toBe('400 That table has begun without you.');
  expect(await ask({ id: 'nowhere' })).toMatch(/^410 There is no such table/);
  expect(await ask({ faction: 'CENTRIST' })).toBe('400 There is no such faction.');
  expect(await ask({ kind: 'bots', options: { rounds: 21 } })).toMatch(/^400/);
  expect(await ask({ token: 'wrong' })).toMatch(/^401/);
  expect(await ask({ protocol: 'old' })).toMatch(/^409/);
  while (server.tables.size < 10) expect(await ask({ kind: 'private', deck: 'none' })).toMatch(/^400 That deck/);
  expect(await ask({ kind: 'bots' })).toMatch(/^503 Every table/);

  connection.socket.sendBytes(Message.table, Buffer.from('{"type":"play","match":1,"round":1,"play":null}'));
  await expect.poll(() => connection.error?.failure).toBe('refused');
  const tablesLater = () => {
    crucible.time += 60_000;
    return server.tables.size;
  };
  await expect.poll(tablesLater).toBe(0);
});

test.each([
  ['/crucible', './'],
  ['/bunker/', '../'],
  ['/crucible/any-table', '../'],
  ['/crucible/%E0%A4%A/b', '../../'],
])('the page at %s finds its files at %s', async (path, base) => {
  expect(await (await fetch((await serve()).url + path)).text()).toContain(`<base href="${base}"`);
});
