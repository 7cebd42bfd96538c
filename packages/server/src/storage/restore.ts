import { createReadStream } from 'node:fs';
import type { TableMetadata } from 'kysely';
import { z } from 'zod';
import { type AnyDatabase, BACKUP_MARK, type Row } from './backup-file.ts';
import { ensureId } from './identity.ts';
import { dropEverything, migrate, refuseNewer, reshape, tablesOf } from './migrations.ts';
import { connect, type StorageLocation } from './open-storage.ts';
import type { Database } from './tables.ts';

const MAX_LINE = 4_000_000;
const ROWS_PER_INSERT = 200;

const header = z.object({ kind: z.literal(BACKUP_MARK), format: z.int().min(1) });
const entry = z.union([
  z.strictObject({
    table: z.string(),
    row: z.record(z.string().regex(/^\w+$/), z.union([z.string(), z.number(), z.null()])),
  }),
  z.strictObject({ rows: z.int() }),
]);

type Part = { format: number } | { table: string; rows: Row[] };

/** Replaces everything in the database, or on any failure nothing. Gives the number of profiles. */
export async function restore(location: StorageLocation, file: string, overwrite: boolean): Promise<number> {
  // Read through once first, so that a bad file is found before anything is made.
  let profiles = 0;
  for await (const part of partsOf(file))
    if ('table' in part && part.table === 'profiles') profiles += part.rows.length;
  const { db } = await connect(location, (storage) =>
    reshape(storage, async (transaction, format) => {
      if (
        format > 0 &&
        !overwrite &&
        (await transaction.selectFrom('profiles').select('id').limit(1).executeTakeFirst())
      )
        throw new Error('it already holds profiles. Add --force to replace them');
      await dropEverything(transaction, format);
      await fill(transaction, file);
    }),
  );
  await db.destroy();
  return profiles;
}

/** An older backup goes into the tables of its own day, which are then migrated like any other database. */
async function fill(db: Database, file: string): Promise<void> {
  let format = 0;
  let tables: TableMetadata[] = [];
  for await (const part of partsOf(file)) {
    if ('format' in part) {
      format = part.format;
      await migrate(db, 0, format);
      tables = await db.introspection.getTables();
      continue;
    }
    requireTypes(tables.find(({ name }) => name === part.table) as TableMetadata, part.rows);
    await (db as unknown as AnyDatabase).insertInto(part.table).values(part.rows).execute();
  }
  await migrate(db, format);
  await ensureId(db);
}

/** SQLite would store a value of any type in any column. */
function requireTypes(table: TableMetadata, rows: Row[]): void {
  for (const { name, dataType } of table.columns) {
    const fits = /int/i.test(dataType) ? Number.isSafeInteger : (value: unknown) => typeof value === 'string';
    if (rows.some((row) => row[name] !== null && !fits(row[name])))
      throw new Error(`the backup has a value of the wrong type for ${table.name}.${name}`);
  }
}

async function* partsOf(file: string): AsyncGenerator<Part> {
  try {
    const lines = linesOf(file);
    const format = header.safeParse(parsed((await lines.next()).value)).data?.format;
    if (!format) throw new Error('it is not a GunCircle backup');
    refuseNewer(format);
    yield { format };
    yield* rowsOf(lines, format);
  } catch (error) {
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot restore ${file}: ${syscall ? `it cannot be read (${code})` : message}.`);
  }
}

async function* rowsOf(lines: AsyncIterable<string>, format: number): AsyncGenerator<Part> {
  const tables = tablesOf(format).map(([table]) => table);
  let run = { table: '', rows: [] as Row[] };
  let count = 0;
  let ended = false;
  for await (const line of lines) {
    const value = entry.safeParse(parsed(line)).data;
    if (!value || ended || ('table' in value ? !tables.includes(value.table) : value.rows !== count))
      throw new Error(`line ${count + 2} is damaged`);
    ended = !('table' in value);
    const table = 'table' in value ? value.table : '';
    if (table !== run.table || run.rows.length === ROWS_PER_INSERT) {
      if (run.rows.length > 0) yield run;
      run = { table, rows: [] };
    }
    if ('row' in value) run.rows.push(value.row);
    count++;
  }
  if (!ended) throw new Error('it is cut short');
}

/** Not `readline`, which has no limit on a line and breaks one at U+2028. */
async function* linesOf(file: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(file, 'utf8')) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() as string;
    if (rest.length > MAX_LINE) throw new Error('a line is too long');
    yield* lines.filter((line) => line.trim());
  }
  if (rest.trim()) yield rest;
}

function parsed(line: string = ''): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}
