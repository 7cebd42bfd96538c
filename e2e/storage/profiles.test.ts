import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { joinArena } from '../../packages/sdk/src/public.ts';
import { recover } from '../../packages/server/src/profiles/accounts.ts';
import { setPossession } from '../../packages/server/src/profiles/profile-store.ts';
import { FORMAT, tablesOf } from '../../packages/server/src/storage/migrations.ts';
import { api, signUp } from '../support/api.js';
import { ENGINES } from '../support/databases.js';
import { content, forSale, open, serveOn, setCoins, storedRow } from './support.js';

const everything = async (db) =>
  (await Promise.all(tablesOf(FORMAT).map(([table]) => db.selectFrom(table).selectAll().execute()))).flat();

// In another process, because closing a SQLite file here would drop this process's locks on it.
const statedIn = (file) =>
  String(execFileSync(process.execPath, ['-p', 'fs.readFileSync(process.argv[1], "latin1")', file]));

describe.each(ENGINES)('on %s', (engine) => {
  test('a new profile starts with the free skins, and only hashes of its secrets are stored', async () => {
    const { url, place } = await serveOn(engine);
    const response = await fetch(`${url}/api/profile`, { method: 'POST' });
    const { token, profile } = await response.json();
    expect(response.status).toBe(201);
    expect(profile).toMatchObject({ name: 'Player', coins: 0, stats: { kills: 0, secondsPlayed: 0 } });
    expect(profile.skins).toEqual(content.skins.filter(({ price }) => price === 0).map(({ id }) => id));
    expect(await api(url, 'GET', 'profile', { token })).toEqual({ status: 200, body: profile });
    const { code } = (await api(url, 'POST', 'profile/recovery-code', { token })).body;
    const stored = JSON.stringify(await everything(await open(place)));
    expect(stored).toContain(profile.id);
    for (const secret of [token, code, code.replaceAll('-', '')]) expect(stored).not.toContain(secret);
  });

  test('bad requests are refused with a reason, and change nothing', async () => {
    const { url } = await serveOn(engine);
    const ada = await signUp(url);
    const before = await ada.read();
    const [skin] = forSale;
    const gift = content.skins.find(({ price }) => price === null);
    const otherSlot = skin.slot === 'gun' ? 'tag' : 'gun';
    for (const [method, path, body, status, message] of [
      ['PATCH', '', { coins: 999 }, 400, /Only "name"/],
      ['PATCH', '', { name: 7 }, 400, /must be text/],
      ['PATCH', '', { name: 'x'.repeat(300) }, 400, /too long/],
      ['PATCH', '', [], 400, /JSON object/],
      ['PATCH', '', { worn: { hat: 'x' } }, 400, /body, gun, tag/],
      ['PATCH', '', { name: 'Eve', worn: { [skin.slot]: skin.id } }, 403, /do not own/],
      ['PATCH', '', { worn: { [otherSlot]: skin.id } }, 403, /is not a/],
      ['PUT', `/skins/${skin.id}`, { price: 0 }, 402, `costs ${skin.price} coins, and you have 0`],
      ['PUT', `/skins/${gift.id}`, undefined, 403, /not for sale/],
      ['PUT', '/skins/nothing', undefined, 404, /no such skin/],
      ['POST', '/recover', { code: '' }, 404, /No profile/],
    ]) {
      expect(await ada.call(method, path, body)).toMatchObject({
        status,
        body: { message: expect.stringMatching(message) },
      });
    }
    for (const token of [undefined, 'wrong']) expect((await api(url, 'GET', 'profile', { token })).status).toBe(401);
    await expect(joinArena(url, { token: 'wrong' })).rejects.toThrow('no profile with that token');
    expect(await ada.read()).toEqual(before);
  });

  test.each([
    ["'); drop table--", "'); drop table--"],
    ['a\u0000b\ud800', 'ab'],
    ['日本語 🙂', '日本語 🙂'],
    ['007', '007'],
  ])('the name %j is stored as %j', async (name, stored) => {
    const ada = await signUp((await serveOn(engine)).url);
    await ada.call('PATCH', '', { name });
    expect((await ada.read()).name).toBe(stored);
  });

  test('a recovery code signs in another device, however it is typed, until it is replaced', async () => {
    const { url } = await serveOn(engine);
    const ada = await signUp(url);
    const { code } = (await ada.call('POST', '/recovery-code')).body;
    const typed = ` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`;
    const { token } = (await api(url, 'POST', 'profile/recover', { body: { code: typed } })).body;
    await api(url, 'PATCH', 'profile', { token, body: { name: 'Phone' } });
    expect((await ada.read()).name).toBe('Phone');

    const replaced = (await ada.read()).recoveryCodeId;
    const { id } = (await ada.call('POST', '/recovery-code')).body;
    expect([(await ada.read()).recoveryCodeId, id === replaced]).toEqual([id, false]);
    const guesses = [];
    for (let guess = 0; guess < 20; guess++) guesses.push((await ada.call('POST', '/recover', { code })).status);
    expect(guesses).toEqual([...Array(19).fill(404), 429]);
  });

  test('a 21st device signs no other out', async () => {
    const { url, profiles } = await serveOn(engine);
    const ada = await signUp(url);
    const { code } = (await ada.call('POST', '/recovery-code')).body;
    const tokens = [ada.token];
    while (tokens.length < 22) tokens.push((await recover(profiles, code)).token);
    for (const token of tokens) expect((await api(url, 'GET', 'profile', { token })).body.id).toBe(ada.id);
  });

  test('what the pack does not know is hidden, kept and exported; deleting leaves nothing', async () => {
    const { url, place } = await serveOn(engine);
    const db = await open(place);
    const ada = await signUp(url);
    const before = await ada.read();
    const relic = { kind: 'skin', item: 'from-another-pack', count: 1 };
    await setPossession(db, ada.id, relic);
    await db.updateTable('profiles').set({ worn_body: relic.item }).execute();
    expect((await ada.call('PATCH', '', { worn: { gun: before.worn.gun } })).body).toEqual(before);

    await ada.call('POST', '/recovery-code');
    const { recovery_hash, ...profile } = await storedRow(db, ada.id);
    const exported = (await ada.call('GET', '/export')).body;
    expect(exported).toMatchObject({ profile: { ...profile, worn_body: relic.item }, possessions: [relic] });
    expect(JSON.stringify(exported)).not.toContain(recovery_hash);

    expect((await ada.call('DELETE')).status).toBe(204);
    expect(await everything(db)).toEqual([(await api(url, 'GET', 'database')).body]);
    expect((await ada.call('GET')).status).toBe(401);
    for (const file of readdirSync(place.data)) expect(statedIn(join(place.data, file))).not.toContain(ada.id);
  });

  test('a purchase that is sent many times at once is paid once', async () => {
    const { url, place } = await serveOn(engine);
    const ada = await signUp(url);
    const [skin] = forSale;
    await setCoins(await open(place), ada.id, 10 * skin.price);
    const answers = await Promise.all(Array.from({ length: 20 }, () => ada.call('PUT', `/skins/${skin.id}`)));
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.coins}`))).toEqual(
      new Set([`200 ${9 * skin.price}`]),
    );
    expect((await ada.call('PATCH', '', { worn: { [skin.slot]: skin.id } })).body.worn[skin.slot]).toBe(skin.id);
  });

  test('the leaderboard ranks by best score, and leaves out those with none', async () => {
    const { url, profiles } = await serveOn(engine);
    for (const [name, bestScore] of Object.entries({ Low: 9, None: 0, High: 5_000_000_000 })) {
      profiles.earnings.add((await signUp(url, name)).id, { bestScore });
    }
    await profiles.earnings.save();
    expect((await api(url, 'GET', 'leaderboard')).body).toMatchObject([
      { name: 'High', bestScore: 5_000_000_000 },
      { name: 'Low', bestScore: 9 },
    ]);
  });
});
