import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';

const POSTGRES = process.env.TEST_DATABASE_URL;

/** The storage tests run on each of these. CI sets the variable. */
export const ENGINES = POSTGRES ? ['sqlite', 'postgres'] : ['sqlite'];

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'guncircle-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function askPostgres(query) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(query).finally(() => client.end());
}

/** A place with no database in it yet, until the test ends. */
export async function emptyPlace(engine) {
  const data = scratchFolder();
  if (engine === 'sqlite') return { data };
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await askPostgres(`create database ${name}`);
  onTestFinished(() => askPostgres(`drop database ${name} with (force)`));
  return { data, databaseUrl: Object.assign(new URL(POSTGRES), { pathname: name }).href };
}
