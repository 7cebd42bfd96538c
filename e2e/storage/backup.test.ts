import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createProfile, setPossession } from '../../packages/server/src/profiles/profile-store.ts';
import { backUp } from '../../packages/server/src/storage/backup.ts';
import { FORMAT, tablesOf } from '../../packages/server/src/storage/migrations.ts';
import { restore } from '../../packages/server/src/storage/restore.ts';
import { signUp } from '../support/api.js';
import { ENGINES, emptyPlace, scratchFolder } from '../support/databases.js';
import { command, open, serveOn } from './support.js';

const names = async (db) => (await db.selectFrom('profiles').select('name').execute()).map(({ name }) => name);
const rowsOf = async (db, table) =>
  (await db.selectFrom(table).selectAll().execute()).map((row) => JSON.stringify(row)).sort();

const MOVES = ENGINES.flatMap((from) => ENGINES.map((to) => [from, to]));

test.each(MOVES)('a backup of a running server on %s is restored to %s', async (from, to) => {
  const { url, place } = await serveOn(from);
  const ada = await signUp(url, 'Ada "日本" \\');
  const source = await open(place);
  // More than a page of them.
  await source.transaction().execute(async (db) => {
    for (let item = 0; item < 1100; item++)
      await setPossession(db, ada.id, { kind: 'skin', item: `s${item}`, count: 1 });
  });
  const file = join(scratchFolder(), 'my backup');
  expect(await command(place, 'backup', file).ended).toEqual({
    status: 0,
    stdout: `Saved 1 profile in ${file}.\n`,
    stderr: '',
  });
  const target = await emptyPlace(to);
  expect(await command(target, 'restore', file).ended).toMatchObject({
    status: 0,
    stdout: `Restored 1 profile from ${file}.\n`,
  });
  const restored = await open(target);
  for (const [table] of tablesOf(FORMAT)) expect(await rowsOf(restored, table)).toEqual(await rowsOf(source, table));
});

describe.each(ENGINES)('on %s', (engine) => {
  async function backupOfAda() {
    const place = await emptyPlace(engine);
    const db = await open(place);
    await createProfile(db, 'Ada');
    const file = join(scratchFolder(), 'backup');
    await backUp(place, file, false);
    await createProfile(db, 'Bob');
    return { place, db, file };
  }

  test('a backup holds every table that has players in it', async () => {
    const tables = (await (await open(await emptyPlace(engine))).introspection.getTables()).map(({ name }) => name);
    expect(tables.sort()).toEqual([...tablesOf(FORMAT).map(([table]) => table), 'format', 'invitations'].sort());
  });

  test('nothing is overwritten without --force', async () => {
    const { place, db, file } = await backupOfAda();
    await expect(backUp(place, file, false)).rejects.toThrow(/already exists.*--force/);
    await expect(restore(place, file, false)).rejects.toThrow(/already holds profiles.*--force/);
    expect(await names(db)).toHaveLength(2);
    expect(await command(place, 'restore', file, '--force').ended).toMatchObject({ status: 0 });
    expect(await names(db)).toEqual(['Ada']);
  });

  test('a bad backup is refused with its fault, and the database is left as it was', async () => {
    const { place, db, file } = await backupOfAda();
    const whole = readFileSync(file, 'utf8');
    const lines = whole.split('\n');
    for (const [text, message] of [
      ['', 'not a GunCircle backup'],
      ['SQLite format 3\0', 'not a GunCircle backup'],
      [whole.replace(`"format":${FORMAT}`, '"format":999'), 'newer GunCircle'],
      [lines.slice(0, 2).join('\n'), 'cut short'],
      [whole.slice(0, lines[0].length + 30), 'line 2 is damaged'],
      [lines.toSpliced(2, 1).join('\n'), 'line 4 is damaged'],
      [whole.replace('"tokens"', '"format"'), 'line 3 is damaged'],
      [whole + whole, 'line 6 is damaged'],
      [whole.replace('"coins":0', '"coins":-5'), /constraint/i],
      [whole.replace('"coins":0', '"coins":"lots"'), 'wrong type for profiles.coins'],
    ]) {
      writeFileSync(file, text);
      await expect(restore(place, file, true)).rejects.toThrow(message);
    }
    await expect(restore(place, `${file}-missing`, true)).rejects.toThrow('cannot be read (ENOENT)');
    expect(await names(db)).toHaveLength(2);
    writeFileSync(file, `\ufeff${whole.replaceAll('\n', '\r\n')}`);
    expect(await restore(place, file, true)).toBe(1);
  });
});

test('a backup of nothing is refused, and makes nothing', async () => {
  const place = await emptyPlace('sqlite');
  await expect(backUp(place, join(place.data, 'backup'), false)).rejects.toThrow(/no database at.*--data/);
  expect(readdirSync(place.data)).toEqual([]);
});

test('a backup never replaces the database itself', async () => {
  const place = await emptyPlace('sqlite');
  await open(place);
  for (const name of ['guncircle.sqlite', 'guncircle.sqlite-wal']) {
    await expect(backUp(place, `${place.data}/./${name}`, true)).rejects.toThrow('is the database itself');
  }
});
