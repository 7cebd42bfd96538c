import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { backUp } from '../../packages/server/src/storage/backup.ts';
import { idOf } from '../../packages/server/src/storage/identity.ts';
import { restore } from '../../packages/server/src/storage/restore.ts';
import { api, signUp } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { ENGINES, emptyPlace, scratchFolder } from '../support/databases.js';
import { fixture, open, serveOn } from './support.js';

describe.each(ENGINES)('on %s', (engine) => {
  test("a database's id is its own, and survives a backup and a restore", async () => {
    const { url, place } = await serveOn(engine);
    const { id } = (await api(url, 'GET', 'database')).body;
    const other = await emptyPlace(engine);
    const db = await open(other);
    expect(await idOf(db)).not.toBe(id);
    const file = join(scratchFolder(), 'backup');
    await backUp(place, file, false);
    await restore(other, file, false);
    expect(await idOf(db)).toBe(id);
  });

  test('a backup from before ids always gets the same one', async () => {
    const ids = [];
    for (const place of [await emptyPlace(engine), await emptyPlace('sqlite')]) {
      await restore(place, fixture('format-5.backup'), false);
      ids.push(await idOf(await open(place)));
    }
    expect(ids).toEqual([expect.stringMatching(/^[\da-f]{16}$/), ids[0]]);
  });
});

test("the start gives the database's full path, and says whether it is new", async () => {
  const cwd = scratchFolder();
  for (const words of ['Made a new, empty database: ', 'Opened the existing database: ']) {
    const server = runCommand(['--port=0'], { cwd });
    await server.prints(/database: .*\n/).finally(server.kill);
    const [address, database] = server.output.stdout.split('\n');
    expect(address).toContain('ready at http');
    const { msg } = JSON.parse(database);
    expect(msg).toBe(words + join(realpathSync(cwd), 'guncircle-data', 'guncircle.sqlite'));
  }
});

test('the cookie gives its tokens back to the page alone, and opens nothing by itself', async () => {
  const { url } = await serveOn('sqlite');
  const [ada, bob] = [await signUp(url), await signUp(url)];
  const address = `${url}/api/database/${(await api(url, 'GET', 'database')).body.id}/keyring`;
  const exchange = (body, headers, at = address) =>
    fetch(at, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  const [cookie, ...attributes] = (await exchange({ tokens: [ada.token] })).headers.get('set-cookie').split('; ');
  expect(attributes.sort()).toEqual(['HttpOnly', `Max-Age=${400 * 86_400}`, 'SameSite=Strict']);
  expect(await (await exchange({ tokens: [bob.token] }, { cookie })).json()).toEqual({
    tokens: [bob.token, ada.token],
  });
  expect(await (await exchange({ forget: [ada.token] }, { cookie })).json()).toEqual({ tokens: [] });
  const overTls = await exchange({}, { cookie, origin: 'https://game.example', 'sec-fetch-site': 'same-origin' });
  expect(overTls.headers.get('set-cookie')).toContain('; Secure');

  for (const [refused, status] of [
    [await exchange({}, { cookie, origin: 'http://127.0.0.1:1', 'sec-fetch-site': 'same-site' }), 403],
    [await exchange({}, { cookie, 'content-type': 'text/plain' }), 400],
    [await exchange({ tokens: ['a; Path=/'] }, { cookie }), 400],
    [await exchange({ tokens: Array(65).fill(ada.token) }, { cookie }), 400],
    [await exchange({}, { cookie }, `${url}/api/database/other/keyring`), 404],
    [await fetch(address, { headers: { cookie } }), 404],
    [await fetch(`${url}/api/profile`, { headers: { cookie } }), 401],
  ]) {
    expect([refused.status, refused.headers.get('set-cookie')]).toEqual([status, null]);
    expect(await refused.text()).not.toContain(ada.token);
  }
});
