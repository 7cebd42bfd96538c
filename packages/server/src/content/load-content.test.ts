import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonSchemas } from './json-schemas.ts';
import { loadContent } from './load-content.ts';
import { BUILT_IN_FOLDER } from './pack-folder.ts';
import { OBJECTS, TABLE_NAMES } from './schemas.ts';
import { packOf, packWithZoe, SAVES } from './test-pack.js';

const builtIn = loadContent();

/** Loads the built-in content with one file's text replaced. */
const loadWith = (table, text) => loadContent(packOf({ [`${table}.json`]: text }));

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
  ['branches', { parent: builtIn.branches[1].id }, '.parent: the parents form a cycle'],
  ['guns', { damage: 1001 }, '.damage: must be from 0.1 to 1000, not 1001'],
  ['skins', { id: 'coins' }, `.id: "coins" is the game's own`],
  ['skins', { style: 'tartan' }, '.style: must be one of plain'],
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

test('a faulty row hides no other fault, and causes none', () => {
  const branch = (id, parent, level) => ({ ...builtIn.branches[0], id, parent, level });
  const branches = [branch('a', 'b', 5), branch('b', 'a', 10), branch('c', null, 99), branch('d', 'c', 20)];
  const text = `{"branches": [\n${branches.map((row) => JSON.stringify(row)).join(',\n')}]}`;
  expect(() => loadWith('branches', text)).toThrow(
    new Error(
      'branches.json:4: branches[2].level: must be from 2 to 45, not 99\n' +
        'branches.json:2: branches[0].parent: the parents form a cycle: a -> b -> a',
    ),
  );
});

test('a folder that does not exist is refused, and an empty one is the built-in pack', () => {
  expect(() => loadContent(join(packOf({}), 'absent'))).toThrow('absent: there is no such content folder');
  expect(loadContent(packOf({}))).toEqual(builtIn);
});

test('a fault that an overlay causes in a built-in file says so', () => {
  expect(() => loadWith('items', { items: [] })).toThrow(/^built-in npcs\.json:\d+: .*no item/);
});

test.each(Object.entries(SAVES))('a file saved with %s, comments and trailing commas reads the same', (_, save) => {
  const text = `// Mine\n{"guns": /* all */ ${JSON.stringify(builtIn.guns, null, 2)},\n}`;
  expect(loadWith('guns', save(text))).toEqual(builtIn);
});

test.each([
  [Buffer.from('{\n"items": "Épée"}', 'latin1'), ':2: is not valid UTF-8'],
  [Buffer.from('{"items": []}', 'utf16le'), ': is not text, or is UTF-32, or UTF-16 with no byte order mark'],
  ['{"items": [],\r"items": []}', ':2: items: this key is given twice'],
  ['{\n“items”: []}', ':2: is not valid JSON: “items” must be in straight double quotes'],
  ['{"items":\u00a0[]}', ':1: is not valid JSON: a special space'],
  ['{"items": "a\\q"}', ':1: is not valid JSON: a backslash'],
  ['['.repeat(100_000), ':1: is nested deeper than the limit of 16'],
  [' '.repeat(2 ** 20 + 1), ': is larger than the limit of 1 MB'],
  [{ items: [{ id: 'racer', name: 'R' }] }, ':1: items[0].id: "racer" is also the id of a skin'],
  [{ items: [{ id: 'medkit', name: 'M' }] }, `:1: items[0].id: "medkit" is the game's own`],
])('unclear file %# gets a message that names the cause', (text, message) => {
  expect(() => loadWith('items', text)).toThrow(`items.json${message}`);
});

test.each([
  [{ key: 'racer' }, 'key: there is no item "racer"'],
  [{ loot: [{ item: 'medkit' }] }, 'loot[0].item: a medkit cannot be loot'],
  [{ loot: [{ item: 'gold' }] }, 'loot[0].item: there is no item, skin or card "gold"'],
  [{ loot: [{ item: 'coins', count: 0 }] }, 'loot[0].count: must be from 1'],
])('a door with %j is refused', (fields, message) => {
  const door = { id: 'vault', name: 'Vault', loot: [], ...fields };
  expect(() => loadContent(packWithZoe({ door }))).toThrow(`npcs.json:1: npcs[0].door.${message}`);
});

test('two doors cannot share an id', () => {
  const npcs = ['a', 'b'].map((id) => ({ id, name: id, story: 'a.ink', door: { id: 'x', name: 'X', loot: [] } }));
  expect(() => loadWith('npcs', { npcs })).toThrow('npcs[1].door.id: "x" is used twice');
});

test('the public part has no secret, and needs no story', () => {
  const door = { id: 'vault', name: 'Vault', key: 'keycard', loot: [{ item: 'coins' }] };
  const { npcs } = loadContent(packWithZoe({ story: 'absent.ink', knot: 'start', door }));
  const idle = { frames: [0], fps: 1 };
  expect(npcs).toEqual([{ id: 'zoe', name: 'Zoé', role: '', idle, talk: null, door: { id: 'vault', name: 'Vault' } }]);
});

test.each([...TABLE_NAMES, ...Object.keys(OBJECTS)])(
  '%s.json names a current JSON Schema (if not: npm run schemas)',
  (name) => {
    const read = (path) => JSON.parse(readFileSync(join(BUILT_IN_FOLDER, path), 'utf8'));
    expect(read(read(`${name}.json`).$schema)).toEqual(new Map(jsonSchemas()).get(`${name}.schema.json`));
  },
);
