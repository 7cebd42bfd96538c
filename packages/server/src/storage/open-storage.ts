import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { openPostgres } from './postgres.ts';
import { openSqlite } from './sqlite.ts';
import type { Storage } from './tables.ts';
import { type Upgrade, upgrade } from './upgrade.ts';

/** PostgreSQL if there is a URL, and otherwise a SQLite file in the folder `data`. */
export interface StorageLocation {
  data: string;
  databaseUrl?: string | undefined;
}

const fileIn = (folder: string): string => resolve(folder, 'guncircle.sqlite');

function labelOf({ data, databaseUrl }: StorageLocation): string {
  if (!databaseUrl) return fileIn(data);
  if (!/^postgres(ql)?:\/\//.test(databaseUrl))
    throw new Error('DATABASE_URL must look like postgres://user:password@host/database.');
  if (!URL.canParse(databaseUrl)) return 'at DATABASE_URL';
  const { host, pathname } = new URL(databaseUrl);
  return `postgres://${host}${pathname}`;
}

/** Connects, and runs `prepare`, whose result it adds. If either fails, it lets go and throws one line that names the database. */
export async function connect<T>(
  location: StorageLocation,
  prepare: (storage: Storage) => Promise<T>,
): Promise<Storage & { prepared: T }> {
  const label = labelOf(location);
  let storage: Storage | undefined;
  try {
    storage = location.databaseUrl
      ? { db: await openPostgres(location.databaseUrl), engine: 'postgres', label }
      : { db: await openSqlite(label), engine: 'sqlite', label };
    return { ...storage, prepared: await prepare(storage) };
  } catch (error) {
    await storage?.db.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use the database ${label}: ${message || code}.`);
  }
}

/** Makes the database if there is none, and brings an older one up to date. */
export async function openStorage(location: StorageLocation): Promise<Storage & Upgrade> {
  const { prepared, ...storage } = await connect(location, (storage) => upgrade(storage, location.data));
  return { ...storage, ...prepared };
}

export function requireExisting({ data, databaseUrl }: StorageLocation): void {
  if (!databaseUrl && !existsSync(fileIn(data)))
    throw new Error(`There is no database at ${fileIn(data)}. Name its folder with --data, or set DATABASE_URL.`);
}

/** Whether a file is the SQLite file or one of its companions, under any name. */
export function isPartOfDatabase({ data }: StorageLocation, file: string): boolean {
  const identity = (path: string): string | undefined => {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats && `${stats.dev} ${stats.ino}`;
  };
  return existsSync(file) && ['', '-wal', '-shm'].some((ending) => identity(fileIn(data) + ending) === identity(file));
}
