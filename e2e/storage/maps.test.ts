import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { MAP_LIMITS } from '../../packages/shared/src/index.ts';
import { api, signUp } from '../support/api.js';
import { ENGINES, emptyPlace, scratchFolder } from '../support/databases.js';
import { enter, play, serve } from '../support/server.js';
import { command, serveOn } from './support.js';

const adminToken = 'a long secret';
const YARD = {
  format: 1,
  name: 'Yard',
  size: 1500,
  obstacles: [{ kind: 'wall', x: 700.5, y: 600, width: 60, height: 300, angle: 10 }],
};
const share = ({ url }, { token }, map) => api(url, 'POST', 'maps', { token, body: map });
const fetchMap = ({ url }, id) => api(url, 'GET', `maps/${id}`);

describe.each(ENGINES)('on %s', (engine) => {
  test('a link keeps its version, and the map is exported, backed up and deleted with its profile', async () => {
    const server = await serveOn(engine);
    const [ada, eve] = [await signUp(server.url), await signUp(server.url, 'Eve')];
    const {
      status,
      body: { id },
    } = await share(server, ada, YARD);
    const later = (await share(server, ada, { ...YARD, size: 1600 })).body.id;
    expect([status, (await fetchMap(server, id)).body, (await share(server, ada, YARD)).body.id]).toEqual([
      201,
      YARD,
      id,
    ]);
    expect((await api(server.url, 'DELETE', `maps/${later}`, eve)).status).toBe(404);
    expect((await api(server.url, 'DELETE', `maps/${later}`, ada)).status).toBe(204);
    expect((await ada.call('GET', '/export')).body.maps).toMatchObject([{ id, map: YARD }]);
    const { view } = await play((await createRoom(server.url, { map: id })).link, 'Bob');
    expect([view.arenaSize, view.obstacles[0].corners.length]).toEqual([1500, 4]);

    const [file, elsewhere] = [join(scratchFolder(), 'all.backup'), await emptyPlace(engine)];
    await command(server.place, 'backup', file).ended;
    await command(elsewhere, 'restore', file).ended;
    await ada.call('DELETE');
    expect((await fetchMap(server, id)).status).toBe(404);
    await server.stop();
    const next = await serve({ data: elsewhere.data }, { databaseUrl: elsewhere.databaseUrl });
    expect((await fetchMap(next, id)).body).toEqual(YARD);
  });

  test('a profile shares only so many, and the host lists and removes them', async () => {
    const server = await serveOn(engine, { adminToken });
    const ada = await signUp(server.url);
    const answers = await Promise.all(
      Array.from({ length: MAP_LIMITS.perProfile + 3 }, (_, index) => share(server, ada, { size: 500 + index })),
    );
    expect(answers.filter(({ status }) => status !== 201).map(({ body }) => body.message)).toEqual(
      Array(3).fill('A profile may share 50 maps. Delete one first.'),
    );
    const { body: listed } = await api(server.url, 'GET', 'admin/maps', { token: adminToken });
    expect([listed.length, listed[0].maker]).toEqual([50, 'Ada']);
    expect((await api(server.url, 'DELETE', `admin/maps/${listed[0].id}`, ada)).status).toBe(401);
    await api(server.url, 'DELETE', `admin/maps/${listed[0].id}`, { token: adminToken });
    expect((await fetchMap(server, listed[0].id)).status).toBe(404);
  });
});

test('what cannot be shared is refused with the reason', async () => {
  const server = await serve();
  const ada = await signUp(server.url);
  for (const [who, map, status, message] of [
    [{}, YARD, 401, ''],
    [ada, [], 400, 'cannot be played'],
    [ada, { ...YARD, spawns: [{ x: 730, y: 750 }] }, 400, 'spawns[0]: is inside a wall'],
    [ada, { size: 900, obstacles: [{ kind: 'wall', x: 0, y: 0, width: 900, height: 900 }] }, 400, 'no room'],
    [ada, { ...YARD, name: 'fuck' }, 400, 'not allowed'],
    [ada, { ...YARD, markers: [{ kind: 'place', name: 'fuck', x: 9, y: 9 }] }, 400, 'a place is not allowed'],
    [ada, { ...YARD, name: 'x'.repeat(MAP_LIMITS.bytes) }, 413, '256 KB'],
  ])
    expect(await share(server, who, map)).toMatchObject({
      status,
      body: { message: expect.stringContaining(message) },
    });
  await expect(createRoom(server.url, { map: 'nowhere' })).rejects.toThrow('map');
  await expect(createRoom(server.url, { map: 'pit', mode: 'ctf' })).rejects.toThrow('flag');
});

test('with sharing off, a draft can still be play-tested, by one player', async () => {
  const server = await serve({ mapSharing: false });
  const ada = await signUp(server.url);
  expect((await share(server, ada, YARD)).status).toBe(403);
  const { code } = (await api(server.url, 'POST', 'maps/play-tests', { body: { map: YARD, bots: 1 } })).body;
  const { view } = await play(`${server.url}/r/${code}`, 'Ada', ada.token);
  expect(view.arenaSize).toBe(1500);
  await expect(play(`${server.url}/r/${code}`, 'Bob')).rejects.toThrow();
});

test('the public rooms play the map that the host names, by id or by file', async () => {
  const file = join(scratchFolder(), 'yard.json');
  writeFileSync(file, JSON.stringify(YARD));
  for (const [map, size] of [
    ['pit', 1200],
    [file, 1500],
  ]) {
    const server = await serve({ map });
    expect((await play(server.url, 'Ada')).view.arenaSize).toBe(size);
    await server.stop();
  }
  await expect(serve({ map: 'pit', mode: 'ctf' })).rejects.toThrow('flag');
});

test('a lobby takes a shared map before the start that follows, and says when there is none', async () => {
  const server = await serve();
  const { id } = (await share(server, await signUp(server.url), YARD)).body;
  const { link, key } = await createRoom(server.url, { lobby: true });
  const { connection, notices } = await enter(link, { key });
  for (const map of ['nowhere', id]) connection.order({ type: 'configure', settings: { map } });
  connection.order({ type: 'start' });
  await expect.poll(() => connection.roster.match.phase).toBe('countdown');
  expect([server.room().host.world.map.name, notices.filter(({ type }) => type === 'refused').length]).toEqual([
    'Yard',
    1,
  ]);
});
