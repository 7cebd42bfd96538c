import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Kysely, sql } from 'kysely';
import pRetry from 'p-retry';
import { formatOf } from './migrations.ts';
import { sqliteDialect } from './sqlite-dialect.ts';
import type { Database, Storage, Tables } from './tables.ts';

const DAMAGE = /malformed|not a database|corrupt/i;

const damaged = (): Error =>
  new Error('it is damaged. Move it and the files beside it away, and use "guncircle restore" if you have a backup');

const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

export async function openSqlite(file: string): Promise<Database> {
  requireWritable(file);
  // SQLite would start afresh, and throw the log away.
  if (sizeOf(`${file}-wal`) > 0 && sizeOf(file) === 0) throw damaged();
  if (existsSync(file)) await inspect(file);
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file) });
  try {
    await useWriteAheadLog(db);
    await sql`pragma synchronous = full`.execute(db);
    await sql`pragma secure_delete = on`.execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

function requireWritable(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    rmdirSync(mkdtempSync(join(dirname(file), '.probe-')));
    if (existsSync(file)) accessSync(file, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw new Error(
      `it cannot be written (${(error as NodeJS.ErrnoException).code}). Choose another folder with --data`,
    );
  }
}

/** On a read-only connection, so that a file which is refused is left exactly as it was. */
async function inspect(file: string): Promise<void> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(`${pathToFileURL(file)}?mode=ro`) });
  try {
    await db
      .transaction()
      .setAccessMode('read only')
      .execute(async (snapshot) => {
        const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(snapshot);
        if (rows[0]?.quick_check !== 'ok') throw new Error('corrupt');
        const tables = await sql`select 1 from sqlite_master limit 1`.execute(snapshot);
        if ((await formatOf(snapshot, 'sqlite')) === 0 && tables.rows.length > 0)
          throw new Error('it belongs to another program. Choose another folder with --data');
      });
  } catch (error) {
    if (!DAMAGE.test((error as Error).message)) throw error;
    throw damaged();
  } finally {
    await db.destroy();
  }
}

/** It lets a backup read while the server writes. Switching to it does not wait for a lock, so it is tried again. */
const useWriteAheadLog = (db: Database): Promise<unknown> =>
  pRetry(() => sql`pragma journal_mode = wal`.execute(db), {
    retries: 50,
    minTimeout: 100,
    factor: 1,
    shouldRetry: ({ error }) => /locked/.test(error.message),
  });

/** Moves SQLite's log into the file itself, and so wipes what has been deleted from both. */
export async function emptyLog({ db, engine }: Storage): Promise<void> {
  if (engine === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(db);
}
