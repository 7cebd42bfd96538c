import { existsSync } from 'node:fs';
import { writeBackup } from './backup-file.ts';
import { formatOf } from './migrations.ts';
import { connect, isPartOfDatabase, requireExisting, type StorageLocation } from './open-storage.ts';

/** Copies the database as it stands at one moment, whoever is writing to it. Gives the number of profiles. */
export async function backUp(location: StorageLocation, file: string, overwrite: boolean): Promise<number> {
  requireExisting(location);
  if (isPartOfDatabase(location, file))
    throw new Error(`${file} is the database itself. Name a new file for the backup.`);
  if (!overwrite && existsSync(file)) throw new Error(`${file} already exists. Add --force to replace it.`);
  const { db, engine, label } = await connect(location, (storage) => formatOf(storage.db, storage.engine));
  try {
    return await db
      .transaction()
      .setAccessMode('read only')
      .setIsolationLevel('repeatable read')
      .execute((snapshot) => writeBackup({ db: snapshot, engine, label }, file));
  } catch (error) {
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    throw new Error(syscall ? `Cannot write ${file} (${code}).` : `Cannot back up ${label}: ${message}.`);
  } finally {
    await db.destroy();
  }
}
