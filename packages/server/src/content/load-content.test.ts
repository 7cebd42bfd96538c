import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadContent } from './load-content.ts';

const builtIn = loadContent();
const folder = mkdtempSync(join(tmpdir(), 'guncircle-content-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Loads the built-in content with one file's text replaced. */
function loadWith(table, text) {
  const pack = mkdtempSync(join(folder, 'pack-'));
  writeFileSync(join(pack, `${table}.json`), text);
  return loadContent(pack);
}

const edited = (table, index, changes) =>
  JSON.stringify({ [table]: builtIn[table].with(index, { ...builtIn[table][index], ...changes }) });

test.each([
  ['guns', { damage: -1 }, '.damage'],
  ['guns', { damage: '12' }, '.damage'],
  ['guns', { cooldown: undefined }, '.cooldown'],
  ['guns', { magazine: 2.5 }, '.magazine'],
  ['guns', { critChance: 5 }, '.critChance'],
  ['guns', { bulletColor: 'red' }, '.bulletColor'],
  ['guns', { name: '  ' }, '.name'],
  ['guns', { dammage: 1 }, '.dammage'],
  ['guns', { id: builtIn.guns[0].id }, '.id'],
  ['branches', { id: builtIn.branches[0].id }, '.id'],
  ['branches', { level: 46 }, '.level'],
  ['branches', { parent: 'nobody' }, '.parent: there is no branch "nobody"'],
  ['branches', { parent: builtIn.branches[0].id }, '.level: must be above'],
  ['branches', { unlocks: ['laser'] }, '.unlocks: no gun has the category "laser"'],
  ['branches', { multipliers: { speed: 0 } }, '.multipliers.speed'],
  ['branches', { multipliers: { luck: 2 } }, '.multipliers'],
])('%s with %j is refused, by file and field', (table, changes, field) => {
  expect(() => loadWith(table, edited(table, 1, changes))).toThrow(`${table}.json:1: ${table}[1]${field}`);
});

test('all the faults in a file are told at once', () => {
  expect(() => loadWith('guns', edited('guns', 0, { damage: 0, range: 0 }))).toThrow(/\.damage.*\n.*\.range/);
});

test.each(['', '{"guns": [', '[]', 'null', '{}', '{"guns": []}'])('the file %j is refused, by name', (text) => {
  expect(() => loadWith('guns', text)).toThrow(/^guns\.json(:1)?: \w/);
});

test('a missing file is named', () => {
  expect(() => loadContent(join(folder, 'absent'))).toThrow('no such content folder');
});

test('a file saved with a byte order mark and Windows line ends reads the same', () => {
  const text = JSON.stringify({ guns: builtIn.guns }, null, 2).replaceAll('\n', '\r\n');
  expect(loadWith('guns', `\ufeff${text}`)).toEqual(builtIn);
});

test('text in a legacy encoding is refused, not garbled', () => {
  const bytes = Buffer.from(edited('guns', 0, { name: 'Épée' }), 'latin1');
  expect(() => loadWith('guns', bytes)).toThrow(/^guns\.json:1: .*UTF-8/);
});
