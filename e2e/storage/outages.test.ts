import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { EarningsSaver } from '../../packages/server/src/profiles/earnings-saver.ts';
import { saveBatches } from '../../packages/server/src/profiles/earnings-store.ts';
import { Journal } from '../../packages/server/src/profiles/journal.ts';
import { createProfile } from '../../packages/server/src/profiles/profile-store.ts';
import { backUp } from '../../packages/server/src/storage/backup.ts';
import { restore } from '../../packages/server/src/storage/restore.ts';
import { signUp } from '../support/api.js';
import { ENGINES, emptyPlace, scratchFolder } from '../support/databases.js';
import { expectPlaying, play, serve } from '../support/server.js';
import { sitAt } from '../support/table.js';
import { content, open, purseOf, serveOn, slay, storedRow, takeAway } from './support.js';

const BOUNTY = content.zombies[0].coins;
const log = pino({ level: 'silent' });
const MATCH = { id: 'a', rounds: 1, pills: 1, playedAt: 0 };

const journalIn = ({ data }) => readdirSync(data).filter((name) => name.endsWith('.json'));
const restart = ({ data, databaseUrl }) => serve({ data }, { databaseUrl });

/** Like a full disk: writes fail at once, and reads work. */
const refuseWrites = (server) => sql`pragma query_only = on`.execute(server.profiles.storage.db);

describe.each(ENGINES)('on %s', (engine) => {
  test('the owner of earnings that wait can play on, and is shown them as unsaved', async () => {
    const server = await serveOn(engine, { log });
    const ada = await signUp(server.url);
    const first = await play(server.url, 'Ada', ada.token);
    const bringBack = await takeAway(server.place);
    slay(server, 'Ada');
    await expect.poll(() => purseOf(first).unsavedCoins).toBe(BOUNTY);
    await first.connection.leave();

    expect(await ada.read()).toMatchObject({ coins: 0, unsaved: { coins: BOUNTY, pills: 0 } });
    const second = await play(server.url, 'Again', ada.token);
    await expectPlaying(second, server, 'Again');
    expect(purseOf(second)).toEqual({ coins: 0, unsavedCoins: BOUNTY });
    await (await sitAt(server.url, ada.token, { kind: 'bots' })).sees({ match: { round: { number: 1 } } });
    // With no shutdown, so they would outlast a crash too.
    await expect.poll(() => journalIn(server.place)).not.toEqual([]);

    await bringBack();
    await expect.poll(() => purseOf(second)).toEqual({ coins: BOUNTY, unsavedCoins: 0 });
    await expect.poll(() => journalIn(server.place)).toEqual([]);
  });

  test('coins and Pills that wait at shutdown are paid once at the next start, whatever is restored', async () => {
    const server = await serveOn(engine, { log });
    const { place } = server;
    const ada = await signUp(server.url);
    const bringBack = await takeAway(place);
    server.profiles.earn(ada.id, { coins: 7, pills: 1, kills: 2, matches: [MATCH] });
    await server.stop();
    await bringBack();
    const copies = scratchFolder();
    const names = journalIn(place);
    for (const name of names) copyFileSync(join(place.data, name), join(copies, name));

    const expectPaidOnce = async () => {
      const { url, stop } = await restart(place);
      expect(await ada.read(url)).toMatchObject({ coins: 7, pills: 1, unsaved: { coins: 0 }, stats: { kills: 2 } });
      expect(journalIn(place)).toEqual([]);
      await stop();
    };
    await expectPaidOnce();
    await backUp(place, join(copies, 'backup'), false);
    await restore(place, join(copies, 'backup'), true);
    for (const name of names) copyFileSync(join(copies, name), join(place.data, name));
    await expectPaidOnce();
    expect(await (await open(place)).selectFrom('matches').select('id').execute()).toEqual([{ id: 'a' }]);
  });

  test('a journal is paid once when a second process finds it while its own still runs', async () => {
    const place = await emptyPlace(engine);
    const db = await open(place);
    const { id } = await createProfile(db, 'Ada');
    const journal = new Journal(place.data, 'shared');
    const newSaver = () =>
      new EarningsSaver(
        (batches) => saveBatches(db, batches),
        () => {},
        journal,
      );
    const [first, second] = [newSaver(), newSaver()];
    for (const coins of [1, 10]) {
      first.add(id, { coins });
      await first.keepOnDisk();
    }
    first.add(id, { coins: 100 });
    second.adopt(await journal.open(log));
    await Promise.all([second.save(), first.save()]);
    expect((await storedRow(db, id)).coins).toBe(111);
  });
});

test('earnings are never paid into another database, and wait for their own', async () => {
  const server = await serveOn('sqlite', { log });
  const ada = await signUp(server.url);
  await refuseWrites(server);
  server.profiles.earn(ada.id, { coins: 7 });
  await server.stop();
  const other = await emptyPlace('sqlite');
  const names = journalIn(server.place);
  expect(names).toHaveLength(1);
  copyFileSync(join(server.place.data, names[0]), join(other.data, names[0]));
  await (await restart(other)).stop();
  expect(journalIn(other)).toEqual(names);
});

test('a damaged journal file is named and left, and the others are paid', async () => {
  const server = await serveOn('sqlite', { log });
  const ada = await signUp(server.url);
  await refuseWrites(server);
  server.profiles.earn(ada.id, { coins: 7 });
  await server.stop();
  const damaged = journalIn(server.place)[0].replace('.json', '0.json');
  writeFileSync(join(server.place.data, damaged), '{"saver":');
  const errors = [];
  const { url } = await serve(
    { data: server.place.data },
    { log: pino({ level: 'error' }, { write: (line) => errors.push(line) }) },
  );
  expect((await ada.read(url)).coins).toBe(7);
  expect(errors).toEqual([expect.stringContaining(damaged)]);
  expect(journalIn(server.place)).toEqual([damaged]);
});
