import { join } from 'node:path';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { place } from '../../bench/virtual-room/staging.ts';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { loadContent, PACKAGE_ROOT } from '../../packages/server/src/index.ts';
import { PROTOCOL } from '../../packages/shared/src/index.ts';
import { api, signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { builtIn, writePack } from '../support/pack.js';
import { enter, expectPlaying, play, post, serve } from '../support/server.js';

const REEF = join(PACKAGE_ROOT, 'examples/reef');
const gunsOf = ({ rules }) => rules.classes[0].guns.map((gun) => rules.guns[gun].id);

describe('the example pack', () => {
  test('has no outposts, no Crucible and no missions, and its players are predicted at its own speed', async () => {
    const server = await serve({ content: REEF, arenaSize: 4000 });
    const { token } = await signUp(server.url);
    const ada = await play(server.url, 'Ada', token);
    expect(server.room().host.world.terrain.npcSpawns).toEqual([]);
    expect(ada.connection.rules.arena.player.speed).toBe(290);
    const table = await post(`${server.url}/matchmake/crucible`, { protocol: PROTOCOL, token });
    expect(await table.json()).toMatchObject({ reason: 'noCrucible' });
    expect((await api(server.url, 'GET', 'missions')).body).toEqual([]);
  });

  test('has a named mode, which a room and a lobby can play, and in which one hit kills', async () => {
    const server = await serve({ content: REEF });
    expect((await api(server.url, 'GET', 'modes')).body.at(-1)).toMatchObject({ id: 'harpoons', base: 'ffa' });
    expect((await api(server.url, 'GET', 'leaderboard/harpoons')).body).toEqual([]);
    await expect(createRoom(server.url, { mode: 'spears' })).rejects.toThrow(/must be one of: ffa, .*, harpoons\.$/);
    const { link, key } = await createRoom(server.url, { lobby: true });
    const { connection } = await enter(link, { name: 'Ada', key });
    await enter(link, { name: 'Bob' });
    expect(gunsOf(connection)).toEqual(['pistol']);
    connection.order({ type: 'configure', settings: { mode: 'harpoons' } });
    connection.order({ type: 'start' });
    await expect.poll(() => gunsOf(connection)).toEqual(['sniper']);

    const { host } = server.room();
    server.clock.step(600);
    const [ada, bob] = [server.body('Ada'), server.body('Bob')];
    place(host, bob, ada.x + 70, ada.y);
    connection.control({ aimAngle: 0, isShooting: true });
    await expect.poll(() => bob.alive).toBe(false);
    expect(ada.shots).toBe(1);
  });

  test('has its files served as data, which no browser runs', async () => {
    const { url } = await serve({ content: REEF });
    const { theme } = (await api(url, 'GET', 'site')).body;
    const { headers } = await fetch(`${url}/${theme.logo}`);
    expect(headers.get('content-type')).toBe('image/svg+xml');
    expect(headers.get('content-security-policy')).toMatch(/^sandbox; default-src 'none'/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    const part = await fetch(`${url}/${theme.music.menu}`, { headers: { range: 'bytes=0-9' } });
    expect([part.status, (await part.arrayBuffer()).byteLength]).toEqual([206, 10]);
    for (const path of ['pack/theme.json', 'pack/..%2Ftheme.json', 'pack/art/logo.svg', 'pack/watch'])
      expect((await fetch(`${url}/${path}`)).status).toBe(404);
  });
});

test('public rooms can be in a named mode, and a mode that the content lacks stops the start', async () => {
  await expect(serve({ mode: 'harpoons' })).rejects.toThrow(
    '--mode (GUNCIRCLE_MODE) is "harpoons". It must be one of: ffa,',
  );
  const { url } = await serve({ content: REEF, mode: 'harpoons' });
  expect(gunsOf((await play(url, 'Ada')).connection)).toEqual(['sniper']);
});

test('a profile loses nothing when a pack is taken away, and later put back', async () => {
  const [starter] = builtIn('decks.json').decks;
  const card = { ...loadContent().cards.find(({ id }) => id === starter.cards[0]), id: 'own-card', price: 0 };
  const content = writePack(scratchFolder(), {
    'skins.json': {
      add: [{ id: 'own-skin', name: 'Own', slot: 'body', price: 5, style: 'stripes', colour: null, accent: '#ffffff' }],
    },
    'cards.json': { add: [card] },
    'npcs.json': { npcs: [{ id: 'kim', name: 'Kim', story: 'kim.ink', knot: 'start' }] },
    'kim.ink':
      'VAR visits = 0\n=== start\n~ visits++\nVisit {visits}. # give_item:coins:20\nTake it. # give_item:keycard\n-> END',
  });
  const data = scratchFolder();
  async function talk(server, token, npc) {
    const { connection } = await play(server.url, 'Ada', token);
    const { host } = server.room();
    const { x, y } = host.world.terrain.npcSpawns.find((it) => host.world.rules.npcs[it.npc].id === npc);
    place(host, server.body('Ada'), x + 50, y);
    const heard = new Promise((resolve) => connection.dialogue.add(resolve));
    connection.talk({ type: 'open', npc });
    const { lines } = await heard;
    await connection.leave();
    return lines[0].text;
  }

  let server = await serve({ data, content });
  const ada = await signUp(server.url);
  expect(await talk(server, ada.token, 'kim')).toBe('Visit 1.');
  await ada.call('PUT', '/skins/own-skin');
  await ada.call('PATCH', '', { worn: { body: 'own-skin' } });
  await ada.call('PUT', '/cards/own-card');
  await ada.call('PUT', '/decks/my-own', { name: 'Own', cards: ['own-card', ...starter.cards.slice(1)] });
  const { stats: _, ...before } = await ada.read();
  expect(before).toMatchObject({ coins: 15, worn: { body: 'own-skin' }, decks: [{ id: 'my-own' }] });
  await server.stop();

  server = await serve({ data, arenaSize: 4000 });
  expect(await ada.read(server.url)).toMatchObject({ worn: { body: 'body-plain' }, decks: [] });
  await talk(server, ada.token, 'alex');
  await api(server.url, 'PATCH', 'profile', { token: ada.token, body: { name: 'Ada', worn: { gun: 'gun-plain' } } });
  await server.stop();

  server = await serve({ data, content });
  expect(await ada.read(server.url)).toMatchObject(before);
  expect(await talk(server, ada.token, 'kim')).toBe('Visit 2.');
  expect((await ada.read(server.url)).coins).toBe(15);
});

describe('with --watch', () => {
  const pistol = (damage) => ({ 'guns.json': { change: [{ id: 'pistol', damage }] } });
  const soon = (read) => expect.poll(read, { timeout: 15_000 });
  async function watched() {
    const content = writePack(scratchFolder(), pistol(11));
    const logged = [];
    const log = pino({ level: 'error' }, { write: (line) => logged.push(JSON.parse(line).msg) });
    const server = await serve({ content, watch: true }, { log });
    const faults = async (headers) => (await (await fetch(`${server.url}/pack/watch`, { headers })).json()).faults;
    return { content, server, logged, faults, ada: await play(server.url, 'Ada') };
  }

  test('new numbers reach a player who keeps their body, and a new gun begins the room anew', async () => {
    const { content, server, ada } = await watched();
    const body = server.body('Ada');
    writePack(content, pistol(22));
    await soon(() => ada.connection.rules.guns[0].damage).toBe(22);
    expect(server.room().host.world.rules.guns[0].damage).toBe(22);
    expect(server.body('Ada')).toBe(body);
    await expectPlaying(ada, server, 'Ada');

    writePack(content, { 'guns.json': { add: [{ ...builtIn('guns.json').guns[0], id: 'nailer' }] } });
    await soon(() => ada.connection.rules.guns.at(-1).id).toBe('nailer');
    expect(server.body('Ada')).not.toBe(body);
    await expectPlaying(ada, server, 'Ada');
  });

  test('a broken edit leaves the last good content, and only the host is told its file and line', async () => {
    const { content, server, ada, logged, faults } = await watched();
    writePack(content, { 'guns.json': '{ "change": [\n{ "id": "pistol",\n"damage": "lots" }] }' });
    await soon(faults).toEqual([expect.stringMatching(/guns\.json:3: .*damage/)]);
    expect(logged).toEqual(await faults());
    expect(await faults({ 'x-forwarded-for': '203.0.113.9' })).toEqual([]);
    expect((await api(server.url, 'GET', 'content')).body.guns[0].damage).toBe(11);
    await expectPlaying(ada, server, 'Ada');

    writePack(content, pistol(33));
    await soon(() => ada.connection.rules.guns[0].damage).toBe(33);
    expect(await faults()).toEqual([]);
  });
});
