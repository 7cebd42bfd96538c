import { rmSync } from 'node:fs';
import { sql } from 'kysely';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../packages/server/src/storage/backup.ts';
import { openStorage } from '../../packages/server/src/storage/open-storage.ts';
import { restore } from '../../packages/server/src/storage/restore.ts';
import { signUp } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { serve } from '../support/server.js';
import { sharedFolder } from './support/programs.js';
import { pgBouncer, postgresServer } from './support/stores.js';

const TIMEOUTS = "select current_setting('lock_timeout') l, current_setting('idle_in_transaction_session_timeout') i";

let folder: string;
let postgres: Awaited<ReturnType<typeof postgresServer>>;
beforeAll(async () => {
  folder = sharedFolder();
  postgres = await postgresServer(folder);
  await postgres.start();
});
afterAll(async () => {
  await postgres?.stop();
  rmSync(folder, { recursive: true });
});

async function connectTo(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

describe.each(['session', 'transaction'])('through PgBouncer in %s mode', (mode) => {
  let bouncer: Awaited<ReturnType<typeof pgBouncer>>;
  beforeAll(async () => {
    await postgres.query(`create database ${mode}_mode`);
    bouncer = await pgBouncer(folder, postgres.port, `${mode}_mode`, mode);
    await bouncer.start();
  });
  afterAll(() => bouncer?.stop());

  test('the game makes its tables, stores profiles, and is backed up and restored', async () => {
    const place = { data: scratchFolder(), databaseUrl: bouncer.url };
    const server = await serve({}, place);
    const players = await Promise.all(Array.from({ length: 12 }, (_, index) => signUp(server.url, `P${index}`)));
    await server.stop();
    expect(await backUp(place, `${place.data}/saved`, false)).toBe(12);
    expect(await restore(place, `${place.data}/saved`, true)).toBe(12);
    expect((await players[7].read((await serve({}, place)).url)).name).toBe('P7');
  });

  test('the time-outs hold in a transaction and out of one, and reach no other client', async () => {
    const { db } = await openStorage({ data: scratchFolder(), databaseUrl: bouncer.url });
    onTestFinished(() => db.destroy());
    const timeouts = async (on) => (await sql.raw(TIMEOUTS).execute(on)).rows;
    const snapshot = db.transaction().setIsolationLevel('repeatable read');
    for (const rows of await Promise.all([
      timeouts(db),
      db.transaction().execute(timeouts),
      snapshot.execute(timeouts),
    ]))
      expect(rows).toEqual([{ l: '3s', i: '20s' }]);

    const other = await connectTo(bouncer.url);
    expect((await other.query(TIMEOUTS)).rows).toEqual([{ l: '0', i: '0' }]);
    await other.query('begin; lock table bans');
    const read = (on) => on.selectFrom('bans').selectAll().execute();
    const blocked = await Promise.allSettled([read(db), db.transaction().execute(read)]);
    expect(blocked.map(({ reason }) => reason?.code)).toEqual(['55P03', '55P03']);
    await other.query('rollback');
    expect(await Promise.all([read(db), read(db)])).toEqual([[], []]);
  });
});
