import { open, rename, rm } from 'node:fs/promises';
import { type Kysely, sql } from 'kysely';
import { formatOf, tablesOf } from './migrations.ts';
import type { Database, Storage } from './tables.ts';

export type Row = Record<string, string | number | null>;
export type AnyDatabase = Kysely<Record<string, Row>>;

/** A backup is JSON, a value a line: this, then `{table, row}` for each row, then `{rows}` to show that it is whole. */
export const BACKUP_MARK = 'guncircle-backup';

const PAGE_ROWS = 1000;

/** Call inside a transaction that sees one moment. Gives the number of profiles. */
export async function writeBackup(storage: Storage, file: string): Promise<number> {
  // An earlier backup is replaced only by a whole one.
  const partial = `${file}.${process.pid}.partial`;
  try {
    const profiles = await writeRows(storage, partial);
    await rename(partial, file);
    return profiles;
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw error;
  }
}

async function writeRows({ db, engine }: Storage, file: string): Promise<number> {
  const format = await formatOf(db, engine);
  if (format === 0) throw new Error('GunCircle has stored nothing in it');
  const output = await open(file, 'w', 0o600);
  const write = (values: object[]): Promise<void> =>
    output.appendFile(values.map((value) => `${JSON.stringify(value)}\n`).join(''));
  try {
    let rows = 0;
    let profiles = 0;
    await write([{ kind: BACKUP_MARK, format }]);
    for (const [table, key] of tablesOf(format)) {
      for await (const page of pagesOf(db, table, key)) {
        await write(page.map((row) => ({ table, row })));
        rows += page.length;
        if (table === 'profiles') profiles += page.length;
      }
    }
    await write([{ rows }]);
    await output.sync();
    return profiles;
  } finally {
    await output.close();
  }
}

async function* pagesOf(db: Database, table: string, key: string[]): AsyncGenerator<Row[]> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const first = (db as unknown as AnyDatabase).selectFrom(table).selectAll().orderBy(columns).limit(PAGE_ROWS);
  for (let page = await first.execute(); page.length > 0; ) {
    yield page;
    const last = page.at(-1) as Row;
    page = await first.where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`).execute();
  }
}
