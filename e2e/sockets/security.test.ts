import { expect, test } from 'vitest';
import { createRoom } from '../../packages/sdk/src/public.ts';
import { signUp } from '../support/api.js';
import { ask, from } from '../support/forwarded.js';
import { expectPlaying, play, serve } from '../support/server.js';

test('pages, files and errors all carry a strict content policy, and none invites another origin', async () => {
  const { url } = await serve();
  for (const path of ['', 'r/ABCDEF', 'icon.svg', 'api/rooms', 'nowhere']) {
    const { headers } = await fetch(`${url}/${path}`);
    const policy = headers.get('content-security-policy');
    expect(policy).toMatch(/^default-src 'none';script-src 'self';style-src 'self';.*frame-ancestors 'none'$/);
    expect(policy).not.toMatch(/unsafe|\*|upgrade/);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('referrer-policy')).toBe('strict-origin');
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

test('without Sec-Fetch-Site, a page passes whatever a proxy did to Host, but not with what other sites can send', async () => {
  const { url } = await serve();
  const intact = { origin: 'http://game.example:8080', host: 'game.example:8080', 'content-type': '' };
  expect((await ask(url, 'POST', 'api/profile', undefined, intact)).status).toBe(201);
  for (const headers of [
    { origin: 'http://game.example:8080', host: 'game.example' },
    { origin: 'http://game.example:8080' },
    { origin: 'http://game.example:8080', 'x-forwarded-host': 'game.example, inner' },
    { origin: 'http://[2001:db8::1]:8080', host: '[2001:db8::1]' },
    { origin: 'https://game.example:8443', host: 'game.example' },
    { origin: 'https://game.example', host: 'game.example:443' },
    // Port 80's page, when the proxy has dropped another port.
    { origin: 'http://game.example', host: 'game.example' },
  ]) {
    const statusOf = async (method, type) =>
      (await ask(url, method, 'api/profile', method === 'POST' ? {} : undefined, { ...headers, 'content-type': type }))
        .status;
    expect([headers, await statusOf('POST', 'application/json')]).toEqual([headers, 201]);
    expect(await statusOf('OPTIONS', 'application/json')).toBe(403);
    for (const type of ['', 'text/plain', 'text/plain; application/json', 'application/x-www-form-urlencoded'])
      expect(await statusOf('POST', type)).toBe(403);
  }
});

test.each([
  { origin: 'https://game.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'http://other.example', 'x-forwarded-host': 'game.example' },
  { origin: 'http://game.example:8081', 'x-forwarded-host': 'game.example:8080' },
])('%j is refused, and told which header would vouch for it', async (headers) => {
  const { status, body } = await ask((await serve()).url, 'POST', 'api/profile', {}, headers);
  expect([status, body.message]).toEqual([403, expect.stringContaining('Host header, or set X-Forwarded-Host')]);
});

test('a socket that lost a header on the way is told which', async () => {
  const { url } = await serve();
  const open = (headers) => ask(url, 'GET', 'p/ROOM?sessionId=s', undefined, { 'sec-websocket-key': 'k', ...headers });
  expect((await open({})).body.message).toContain('without its Upgrade header');
  expect((await open({ upgrade: 'websocket' })).body.message).toContain('without its Connection header');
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
