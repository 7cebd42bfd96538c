import { expect, test } from 'vitest';
import { play, post, serve } from '../support/server.js';

const bearing = (token) => ({ headers: { authorization: `Bearer ${token}` } });

test('/healthz answers, and /api/rooms lists the rooms', async () => {
  const server = await serve({ bots: 3 });
  const rooms = async () => (await fetch(`${server.url}/api/rooms`)).json();
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  expect(await rooms()).toEqual([]);
  await play(server.url, 'Ada');
  expect(await rooms()).toMatchObject([{ id: server.room().roomId, players: 1, capacity: 50 }]);
});

test('/metrics is for the admin token alone', async () => {
  const { url } = await serve({ bots: 3 }, { adminToken: 'secret' });
  await play(url, 'Ada');
  for (const init of [{}, bearing('wrong'), bearing('')])
    expect((await fetch(`${url}/metrics`, init)).status).toBe(401);
  const metrics = await (await fetch(`${url}/metrics`, bearing('secret'))).text();
  expect(metrics).toMatch(/^guncircle_players 1$/m);
  expect(metrics).toMatch(/^guncircle_ticks_total [1-9]/m);
  expect(metrics).toMatch(/^# TYPE guncircle_tick_seconds histogram$/m);
  expect(metrics).toMatch(/^process_cpu_seconds_total /m);
});

test.each([undefined, ''])('/metrics is closed when the token is %j', async (adminToken) => {
  const { url } = await serve({}, { adminToken });
  expect((await fetch(`${url}/metrics`, bearing(adminToken))).status).toBe(403);
});

test('what is not there is a 404 in JSON', async () => {
  const { url } = await serve();
  const paths = ['/api/nothing', '/assets/nothing.js', '/%E0', '/..%2f..%2fpackage.json'];
  for (const response of await Promise.all([...paths.map((path) => fetch(url + path)), post(url, {})])) {
    expect([response.status, (await response.json()).message]).toEqual([404, expect.any(String)]);
  }
});

test('the page is revalidated, and its assets are compressed and cached for good', async () => {
  const { url } = await serve();
  const page = await fetch(url);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  // As a browser's reload asks. Left alone, Node's fetch would add no-cache.
  const headers = { 'if-none-match': page.headers.get('etag'), 'cache-control': 'max-age=0' };
  expect((await fetch(url, { headers })).status).toBe(304);
  const assets = (await page.text()).match(/assets\/[\w.-]+\.(js|css)/g);
  expect(assets.length).toBeGreaterThan(0);
  for (const asset of assets) {
    const get = (encoding) => fetch(`${url}/${asset}`, { headers: { 'accept-encoding': encoding } });
    const plain = await (await get('identity')).text();
    for (const encoding of ['br', 'gzip']) {
      const response = await get(encoding);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-encoding': encoding,
        'content-type': expect.stringMatching(/javascript|css/),
        'cache-control': expect.stringContaining('immutable'),
        vary: 'Accept-Encoding',
      });
      expect(await response.text()).toBe(plain);
    }
  }
});

test('the content is compressed for those who take it, and is the same either way', async () => {
  const { url } = await serve();
  const get = (encoding) => fetch(`${url}/api/content`, { headers: { 'accept-encoding': encoding } });
  const best = await get('gzip, br');
  expect([best.headers.get('content-encoding'), await best.text()]).toEqual([
    'br',
    await (await get('identity')).text(),
  ]);
  const [plain, zipped] = [await get('identity'), await get('gzip')];
  expect([plain, zipped].map(({ headers }) => headers.get('content-encoding'))).toEqual([null, 'gzip']);
  expect(await zipped.json()).toEqual(await plain.json());
});
