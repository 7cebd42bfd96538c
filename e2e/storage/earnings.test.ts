import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, test, vi } from 'vitest';
import { adjust, giveXp, kill } from '../../bench/virtual-room/staging.ts';
import { EarningsSaver } from '../../packages/server/src/profiles/earnings-saver.ts';
import { saveBatches } from '../../packages/server/src/profiles/earnings-store.ts';
import { Journal } from '../../packages/server/src/profiles/journal.ts';
import { createProfile } from '../../packages/server/src/profiles/profile-store.ts';
import { levelForXp, unpackOutfit } from '../../packages/shared/src/index.ts';
import { api, signUp } from '../support/api.js';
import { ENGINES, emptyPlace } from '../support/databases.js';
import { expectPlaying, play } from '../support/server.js';
import { command, content, forSale, open, purseOf, serveOn, setCoins, slay, storedRow, takeAway } from './support.js';

const BOUNTY = content.zombies[0].coins;

describe.each(ENGINES)('on %s', (engine) => {
  test('a slow read does not take back coins that were saved while it ran', async () => {
    const { url, profiles } = await serveOn(engine);
    const ada = await signUp(url);
    const query = profiles.query.bind(profiles);
    vi.spyOn(profiles, 'query').mockImplementationOnce(async (work) => {
      const stale = await query(work);
      profiles.earn(ada.id, { coins: 5 });
      await profiles.settle(ada.id);
      return stale;
    });
    expect((await profiles.read(ada.id)).coins).toBe(5);
  });

  test('two tabs on one profile both earn, see one balance, and are saved without being asked', async () => {
    const server = await serveOn(engine);
    const db = await open(server.place);
    const ada = await signUp(server.url);
    await setCoins(db, ada.id, 100);
    const tabs = [await play(server.url, 'One', ada.token), await play(server.url, 'Two', ada.token)];
    const guest = await play(server.url, 'Guest');
    for (const name of ['One', 'Two', 'Guest']) slay(server, name);
    await expect
      .poll(() => storedRow(db, ada.id))
      .toMatchObject({ coins: 100 + 2 * BOUNTY, zombies: 2, best_combo: 1 });
    for (const tab of tabs) await expect.poll(() => tab.view.self.coins).toBe(100 + 2 * BOUNTY);
    expect(guest.view.self.coins).toBe(BOUNTY);
    await expect.poll(async () => (await storedRow(db, ada.id)).seconds_played).toBeGreaterThan(0);
  });

  test('a balance that a player is shown is already in the database', async () => {
    const server = await serveOn(engine);
    const db = await open(server.place);
    const ada = await signUp(server.url);
    const player = await play(server.url, 'Ada', ada.token);
    await db.transaction().execute(async (holder) => {
      await holder.updateTable('profiles').set({ name: 'Ada' }).execute();
      slay(server, 'Ada');
      await expect.poll(() => purseOf(player).unsavedCoins).toBe(BOUNTY);
      expect(player.view.self.coins).toBe(0);
    });
    await expect.poll(() => player.view.self.coins).toBe(BOUNTY);
    expect((await storedRow(db, ada.id)).coins).toBe(BOUNTY);
  });

  test('kills, and XP gained in the tick of a death, count; so does the last moment before shutdown', async () => {
    const server = await serveOn(engine);
    const [ada, bob] = [await signUp(server.url), await signUp(server.url, 'Bob')];
    await play(server.url, undefined, ada.token);
    await play(server.url, undefined, bob.token);
    giveXp(server.room().host, server.body('Bob'), 700 - server.body('Bob').xp);
    kill(server.room().host, server.body('Bob'), server.body('Ada'));
    slay(server, 'Ada');
    await expect.poll(() => server.body('Ada').coins).toBe(BOUNTY);
    await server.stop();
    const db = await open(server.place);
    expect(await storedRow(db, ada.id)).toMatchObject({ kills: 1, coins: BOUNTY });
    expect(await storedRow(db, bob.id)).toMatchObject({
      kills: 0,
      best_score: 700,
      best_level: levelForXp(server.profiles.pack.content, 700),
    });
  });

  test('a coin just earned can be spent, and others see the skin at once', async () => {
    const server = await serveOn(engine);
    const ada = await signUp(server.url);
    const [skin] = forSale;
    await setCoins(await open(server.place), ada.id, skin.price - BOUNTY);
    const [own, other] = [await play(server.url, 'Ada', ada.token), await play(server.url, 'Bob')];
    server.profiles.earnings.add(ada.id, { coins: BOUNTY });
    expect(await ada.call('PUT', `/skins/${skin.id}`)).toMatchObject({ status: 200, body: { coins: 0 } });
    await ada.call('PATCH', '', { worn: { [skin.slot]: skin.id } });
    const seen = () => unpackOutfit(content.skins, other.connection.roster.get(own.view.self.id).outfit)[skin.slot];
    await expect.poll(seen).toEqual(skin);
    await expect.poll(() => own.view.self.coins).toBe(0);
  });

  test('while the database is away the fight goes on, and its earnings are saved once', async () => {
    const logged = [];
    const server = await serveOn(engine, { log: pino({}, { write: (line) => logged.push(JSON.parse(line).msg) }) });
    const ada = await signUp(server.url);
    const player = await play(server.url, 'Ada', ada.token);
    const bringBack = await takeAway(server.place);
    slay(server, 'Ada');
    await expect.poll(() => purseOf(player)).toEqual({ coins: 0, unsavedCoins: BOUNTY });
    const refused = ada.call('PATCH', '', { name: 'Eve' });
    await expectPlaying(player, server, 'Ada');
    expect(await refused).toMatchObject({ status: 503, body: { message: expect.stringContaining('database') } });
    await expectPlaying(await play(server.url, 'Guest'), server, 'Guest');
    adjust(server.room().host, server.body('Ada'), { combo: 0 });
    slay(server, 'Ada');
    await expect.poll(() => purseOf(player)).toEqual({ coins: 0, unsavedCoins: 2 * BOUNTY });
    await bringBack();
    await expect.poll(() => purseOf(player)).toEqual({ coins: 2 * BOUNTY, unsavedCoins: 0 });
    await expect.poll(ada.read).toMatchObject({ name: 'Ada', coins: 2 * BOUNTY, stats: { zombies: 2 } });
    expect(logged).toEqual(['the database failed; earnings are held', 'the database is back']);
  });

  test('a database that hangs gives a newcomer a reason, before their patience ends', async () => {
    const server = await serveOn(engine, { log: pino({ level: 'silent' }) });
    const db = await open(server.place);
    const ada = await createProfile(db, 'Ada');
    const call = (method, body) => api(server.url, method, 'profile', { token: ada.token, body });
    await db.transaction().execute(async (holder) => {
      await holder.updateTable('profiles').set({ coins: 1 }).execute();
      server.profiles.earnings.add(ada.id, { coins: 2 });
      // On PostgreSQL, a row's lock does not hold up a reader.
      if (engine === 'postgres') await sql`lock table tokens`.execute(holder);
      server.profiles.saveSoon();
      server.profiles.transact(async () => {}).catch(() => {});
      const renames = Array.from({ length: 5 }, () => call('PATCH', { name: 'Eve' }));
      await expect(play(server.url, 'Ada', ada.token)).rejects.toMatchObject({ failure: 'storage' });
      for (const rename of renames) expect((await rename).status).toBe(503);
    });
    await expect.poll(async () => (await call('GET')).body).toMatchObject({ name: 'Ada', coins: 3 });
  });

  test('a batch whose answer is lost is not paid again', async () => {
    const place = await emptyPlace(engine);
    const db = await open(place);
    const { id } = await createProfile(db, 'Ada');
    const fates = ['fails before', 'fails after', 'fails after', 'works', 'fails after', 'works', 'works'];
    const saver = new EarningsSaver(
      async (batches) => {
        const fate = fates.shift();
        const balances = fate === 'fails before' ? null : await saveBatches(db, batches);
        if (fate !== 'works') throw new Error(fate);
        return balances;
      },
      () => {},
      new Journal(place.data, 'test'),
    );
    let earned = 0;
    for (let coins = 1; fates.length > 0; coins *= 10) {
      saver.add(id, { coins });
      earned += coins;
      await saver.save().catch(() => {});
    }
    expect(saver.isSaved(id)).toBe(true);
    expect((await storedRow(db, id)).coins).toBe(earned);
  });

  test('two processes never spend a coin twice, and what they confirmed survives kill -9', async () => {
    const place = await emptyPlace(engine);
    const servers = [command(place, '--port=0'), command(place, '--port=0')];
    const urls = await Promise.all(servers.map((server) => server.address()));
    const { id, token, read } = await signUp(urls[0]);
    const purse = forSale.at(-1).price;
    await setCoins(await open(place), id, purse);
    const answers = await Promise.all(
      urls.flatMap((url) =>
        forSale.map(async (skin) => ({ skin, ...(await api(url, 'PUT', `profile/skins/${skin.id}`, { token })) })),
      ),
    );
    await api(urls[1], 'PATCH', 'profile', { token, body: { name: 'Renamed' } });
    await Promise.all(servers.map((server) => server.kill()));

    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 402]));
    const bought = forSale.filter((skin) => answers.some((answer) => answer.skin === skin && answer.status === 200));
    const profile = await read(await command(place, '--port=0').address());
    expect(forSale.filter((skin) => profile.skins.includes(skin.id))).toEqual(bought);
    expect(profile).toMatchObject({ name: 'Renamed', coins: bought.reduce((left, { price }) => left - price, purse) });
  });
});
