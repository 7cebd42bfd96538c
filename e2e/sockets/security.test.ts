import { expect, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { signUp } from '../support/api.js';
import { from } from '../support/forwarded.js';
import { expectPlaying, play, serve } from '../support/server.js';

test('pages, files and errors all carry a strict content policy, and none invites another origin', async () => {
  const { url } = await serve();
  for (const path of ['', 'r/ABCDEF', 'icon.svg', 'api/rooms', 'nowhere']) {
    const { headers } = await fetch(`${url}/${path}`);
    const policy = headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'none';script-src 'self';style-src 'self';.*frame-ancestors 'none'$/);
    expect(policy).not.toMatch(/unsafe|\*|upgrade/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.has('access-control-allow-origin')).toBe(false);
  }
});

test.each([
  { origin: 'https://other.example' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
])('a request with %j changes nothing', async (headers) => {
  const server = await serve();
  const ada = await signUp(server.url);
  const { call } = from(server.url, '');
  const asAda = { ...headers, authorization: `Bearer ${ada.token}` };
  for (const [method, path] of [
    ['POST', 'api/profile'],
    ['DELETE', 'api/profile'],
    ['POST', 'api/rooms'],
    ['POST', 'matchmake/joinOrCreate/arena'],
    ['OPTIONS', 'api/profile'],
  ]) {
    expect((await call(method, path, {}, asAda)).status).toBe(403);
  }
  expect([server.rooms.size, (await ada.read()).id]).toEqual([0, ada.id]);
  expect((await call('POST', 'api/rooms', {}, { origin: server.url })).status).toBe(201);
});

test('with no admin token set, admin routes and metrics are closed to everyone', async () => {
  const { call } = from((await serve()).url, '');
  for (const authorization of ['', 'Bearer ', 'Bearer undefined']) {
    for (const path of ['metrics', 'api/admin/rooms', 'api/admin/bans'])
      expect((await call('GET', path, undefined, { authorization })).status).toBe(403);
    expect((await call('POST', 'api/admin/bans', { target: '192.0.2.1' }, { authorization })).status).toBe(403);
  }
});

test('under a base path everything is there, and only the health check is elsewhere too', async () => {
  const server = await serve({ basePath: '/games/gun' });
  const { origin } = new URL(server.url);
  expect(server.url).toBe(`${origin}/games/gun`);
  for (const path of ['/', '/games/gun']) expect((await fetch(origin + path)).url).toBe(`${server.url}/`);
  expect(await (await fetch(`${server.url}/r/ABCDEF`)).text()).toContain('<base href="../"');
  const statuses = ['/healthz', '/games/gun/healthz', '/games/gun/icon.svg', '/icon.svg', '/api/rooms'].map(
    async (path) => (await fetch(origin + path)).status,
  );
  expect(await Promise.all(statuses)).toEqual([200, 200, 200, 404, 404]);
  await expectPlaying(await play((await createRoom(server.url)).link, 'Ada'), server, 'Ada');
});
