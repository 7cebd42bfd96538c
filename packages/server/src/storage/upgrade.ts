import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { sql } from 'kysely';
import { writeBackup } from './backup-file.ts';
import { ensureId } from './identity.ts';
import { FORMAT, migrate, reshape, tablesOf } from './migrations.ts';
import type { Storage } from './tables.ts';

export interface Upgrade {
  isNew: boolean;
  /** The backup that was made before a migration. */
  backup: string | null;
}

/** Brings a database up to this release's format. An older one is first backed up into `folder`. */
export const upgrade = (storage: Storage, folder: string): Promise<Upgrade> =>
  reshape(storage, async (db, format) => {
    const isOlder = format > 0 && format < FORMAT;
    const backup = isOlder ? await backUpFirst({ ...storage, db }, format, folder) : null;
    await migrate(db, format);
    await ensureId(db);
    return { isNew: format === 0, backup };
  });

async function backUpFirst(storage: Storage, format: number, folder: string): Promise<string> {
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const file = resolve(folder, `format-${format}-${time}.backup`);
  // Servers of the older release may still be writing. On SQLite the transaction already keeps them out.
  if (storage.engine === 'postgres') {
    const tables = sql.join(tablesOf(format).map(([table]) => sql.table(table)));
    await sql`lock table ${tables} in exclusive mode`.execute(storage.db);
  }
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeBackup(storage, file);
    return file;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      `it was not upgraded, because its backup ${file} could not be made (${code ?? message}). Give --data a folder with room for it`,
    );
  }
}
