import { chmodSync, copyFileSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { FORMAT, formatOf, migrate, reshape } from '../../packages/server/src/storage/migrations.ts';
import { connect, openStorage } from '../../packages/server/src/storage/open-storage.ts';
import { restore } from '../../packages/server/src/storage/restore.ts';
import { sqliteDialect } from '../../packages/server/src/storage/sqlite-dialect.ts';
import { upgrade } from '../../packages/server/src/storage/upgrade.ts';
import { api } from '../support/api.js';
import { ENGINES, emptyPlace } from '../support/databases.js';
import { serve } from '../support/server.js';
import { command, fixture, open } from './support.js';

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const fileOf = ({ data }) => join(data, 'guncircle.sqlite');

/** A format's fixtures are a SQLite file, its backup, and what its one player could export. */
async function expectWhole(place, format) {
  const { token, code, exported } = JSON.parse(readFileSync(fixture(`format-${format}.json`), 'utf8'));
  const { url } = await serve({ data: place.data }, { databaseUrl: place.databaseUrl });
  expect((await api(url, 'GET', 'profile/export', { token })).body).toMatchObject(exported);
  expect((await api(url, 'POST', 'profile/recover', { body: { code } })).body.profile.id).toBe(exported.profile.id);
}

test.each(FORMATS)('a SQLite file of format %i opens whole', async (format) => {
  const place = await emptyPlace('sqlite');
  copyFileSync(fixture(`format-${format}.sqlite`), fileOf(place));
  await expectWhole(place, format);
});

describe.each(ENGINES)('on %s', (engine) => {
  test.each(FORMATS)('a backup of format %i is restored whole', async (format) => {
    const place = await emptyPlace(engine);
    await restore(place, fixture(`format-${format}.backup`), false);
    await expectWhole(place, format);
  });

  /** A database as the release before this one left it. */
  async function olderPlace() {
    const place = await emptyPlace(engine);
    const rows = readFileSync(fixture(`format-${FORMAT - 1}.backup`), 'utf8')
      .trim()
      .split('\n')
      .slice(1, -1)
      .map((line) => JSON.parse(line));
    const { db } = await connect(place, (storage) =>
      reshape(storage, async (db) => {
        await migrate(db, 0, FORMAT - 1);
        for (const { table, row } of rows) await db.insertInto(table).values(row).execute();
      }),
    );
    await db.destroy();
    return place;
  }

  test('a migration is preceded by a backup in the old format, and the start says where it is', async () => {
    const place = await olderPlace();
    const server = command(place, '--port=0');
    await server.prints(/A backup .*\n/);
    await server.kill();
    const [name, ...others] = readdirSync(place.data).filter((file) => file.endsWith('.backup'));
    expect(others).toEqual([]);
    expect(server.output.stdout).toContain(name);
    const linesOf = (file) => readFileSync(file, 'utf8').split('\n').sort();
    expect(linesOf(join(place.data, name))).toEqual(linesOf(fixture(`format-${FORMAT - 1}.backup`)));
    expect(await openStorage(place).then(({ db, backup }) => db.destroy().then(() => backup))).toBeNull();
  });

  test('a database whose backup cannot be made is not migrated', async () => {
    const place = await olderPlace();
    writeFileSync(join(place.data, 'file'), '');
    const refused = connect(place, (storage) => upgrade(storage, join(place.data, 'file', 'folder')));
    await expect(refused).rejects.toThrow(/was not upgraded, because its backup .* could not be made/);
    const { db, prepared: format } = await connect(place, (storage) => formatOf(storage.db, engine));
    await db.destroy();
    expect(format).toBe(FORMAT - 1);
  });

  test('servers that start together migrate once', async () => {
    const place = await emptyPlace(engine);
    const [db] = await Promise.all([open(place), open(place), open(place), open(place)]);
    expect(await db.selectFrom('format').selectAll().execute()).toEqual([{ version: FORMAT }]);
  });

  test('a database from a newer release is refused in one line', async () => {
    const place = await emptyPlace(engine);
    const db = await open(place);
    await db
      .updateTable('format')
      .set({ version: FORMAT + 1 })
      .execute();
    const { status, stderr } = await command(place, '--port=0').ended;
    expect(stderr).toMatch(/^error: Cannot use the database .*newer GunCircle.*\n$/);
    expect(status).toBe(1);
    expect(await db.selectFrom('format').selectAll().execute()).toEqual([{ version: FORMAT + 1 }]);
  });
});

const SPOILERS = {
  'not a database': [/damaged/, (file) => writeFileSync(file, 'hello '.repeat(500))],
  'cut short': [/damaged/, (file) => truncateSync(file, 20_000)],
  'overwritten in the middle': [/damaged/, (file) => writeFileSync(file, readFileSync(file).fill(7, 8192, 12_288))],
  'emptied beside its log': [/damaged/, (file) => tamper(file, 'delete from tokens').then(() => truncateSync(file))],
  "another program's": [/another program/, (file) => tamper(file, 'drop table format')],
  'newer, and left open by a crash': [/newer/, (file) => tamper(file, 'update format set version = 999')],
};

/** Leaves the change in the write-ahead log, as `kill -9` does. */
async function tamper(file, statement) {
  const db = new Kysely({ dialect: sqliteDialect(file) });
  await sql.raw(statement).execute(db);
  const files = [file, `${file}-wal`].map((path) => [path, readFileSync(path)]);
  await db.destroy();
  for (const [path, bytes] of files) writeFileSync(path, bytes);
}

test.each(Object.keys(SPOILERS))('a SQLite file that is %s is refused and left as it was', async (name) => {
  const [message, spoil] = SPOILERS[name];
  const place = await emptyPlace('sqlite');
  copyFileSync(fixture('format-1.sqlite'), fileOf(place));
  await spoil(fileOf(place));
  const paths = readdirSync(place.data).map((file) => join(place.data, file));
  const contents = () => paths.map((path) => readFileSync(path, 'hex'));
  const before = contents();
  await expect(openStorage(place)).rejects.toThrow(message);
  expect(contents()).toEqual(before);
});

test('a folder that cannot be written is refused', async () => {
  const place = await emptyPlace('sqlite');
  writeFileSync(join(place.data, 'file'), '');
  await expect(openStorage({ data: join(place.data, 'file', 'data') })).rejects.toThrow(/cannot be written.*--data/);
  // Windows has no read-only folders, and root may write anywhere.
  if (process.platform === 'win32') return;
  const root = process.geteuid() === 0;
  chmodSync(place.data, 0o555);
  if (root) process.seteuid(65534);
  const opening = openStorage(place);
  if (root) process.seteuid(0);
  chmodSync(place.data, 0o755);
  await expect(opening).rejects.toThrow('cannot be written (EACCES)');
  expect(readdirSync(place.data)).toEqual(['file']);
});

test.each([
  ['postgres://ada:hunter2@127.0.0.1:PORT/game', /postgres:\/\/127.0.0.1:\d+\/game: /],
  ['mysql://ada:hunter2@127.0.0.1:PORT/game', /DATABASE_URL must look like/],
])('DATABASE_URL=%s fails in one line, without the password', async (address, message) => {
  const { port } = new URL((await serve()).url);
  const place = { ...(await emptyPlace('sqlite')), databaseUrl: address.replace('PORT', port) };
  const { status, stderr } = await command(place, '--port=0').ended;
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect(stderr).not.toContain('hunter2');
  expect(status).toBe(1);
});
