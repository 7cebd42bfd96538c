import { describe, expect, test } from 'vitest';
import { loadContent } from './load-content.ts';
import { checkPath, loadPack } from './load-pack.ts';
import { packOf, SAVES } from './test-pack.js';

const builtIn = loadContent();
const [pistol] = builtIn.guns;
const idsOf = (rows) => rows.map(({ id }) => id);
const gunIn = (content, id) => content.guns.find((gun) => gun.id === id);

test('a pack adds, changes and removes single entries, and leaves the rest as they are', () => {
  const nailer = { ...pistol, id: 'nailer' };
  const patch = {
    add: [nailer],
    change: [{ id: pistol.id, damage: 99, burst: { shots: 2, gap: 0.1 } }],
    remove: ['sniper'],
  };
  const { guns, branches } = loadContent(packOf({ 'guns.json': patch }));
  expect(guns).toEqual([
    { ...pistol, damage: 99, burst: { shots: 2, gap: 0.1 } },
    ...builtIn.guns.slice(1).filter(({ id }) => id !== 'sniper'),
    nailer,
  ]);
  expect(idsOf(branches)).toEqual(idsOf(builtIn.branches));
});

test('a change merges objects, and replaces lists', () => {
  const [soldier] = builtIn.branches;
  const patch = { change: [{ id: soldier.id, multipliers: { pickup: 2 }, unlocks: [] }] };
  expect(loadContent(packOf({ 'branches.json': patch })).branches[0]).toEqual({
    ...soldier,
    multipliers: { ...soldier.multipliers, pickup: 2 },
    unlocks: [],
  });
});

describe('several packs', () => {
  const harder = () =>
    packOf({
      'guns.json': { change: [{ id: pistol.id, damage: 50, magazine: 3 }] },
      'arena.json': { change: { xp: { kill: 1 } } },
    });
  const softer = () =>
    packOf({
      'guns.json': { change: [{ id: pistol.id, damage: 1 }] },
      'arena.json': { change: { xp: { growth: 2 } } },
    });

  test('stack in order', () => {
    expect(loadContent([harder(), softer()]).guns[0]).toMatchObject({ damage: 1, magazine: 3 });
    expect(loadContent([softer(), harder()]).guns[0]).toMatchObject({ damage: 50, magazine: 3 });
    expect(loadContent([softer(), harder()]).arena.xp).toEqual({ ...builtIn.arena.xp, kill: 1, growth: 2 });
  });

  test('a whole file replaces all beneath it, and is patched by those above', () => {
    const whole = packOf({ 'guns.json': { guns: [pistol] }, 'arena.json': { arena: {} } });
    expect(loadContent([harder(), whole])).toMatchObject({ guns: [pistol], arena: builtIn.arena });
    expect(loadContent([whole, softer()]).guns).toEqual([{ ...pistol, damage: 1 }]);
  });

  test("the uppermost's story is told, and a fault names its pack", () => {
    const telling = (text) => packOf({ 'stories/alex.ink': `=== start\n${text}\n-> END` });
    const { characters } = loadPack([telling('Below.'), telling('Above.')]);
    expect(characters.find(({ npc }) => npc.id === 'alex').outline.lines).toEqual(['Above.']);
    const faulty = packOf({ 'guns.json': { change: [{ id: pistol.id, range: 1 }] } });
    expect([...checkPath(faulty, softer()).errors]).toEqual([
      `${faulty}/guns.json:1: change[0].range: must be from 50 to 3000, not 1`,
    ]);
  });
});

test.each([
  ['guns', '{ "change": [\n{ "id": "pistol",\n"damage": 0 }] }', 'guns.json:3: change[0].damage: must be from 0.1'],
  [
    'guns',
    '{ "change": [\n{ "id": "pistol", "dammage": 1 }] }',
    'guns.json:2: change[0].dammage: there is no such field',
  ],
  ['guns', '{ "change": [{ "id": "pistle" }] }', 'change[0].id: there is no "pistle" to change'],
  ['guns', '{ "change": [{ "damage": 1 }] }', 'change[0].id: is missing'],
  ['guns', '{ "change": { "id": "pistol" } }', 'change: must be a list'],
  [
    'guns',
    '{ "change": [{ "id": "pistol", "burst": { "shots": 2 } }] }',
    'guns.json:1: change[0].burst.gap: is missing',
  ],
  ['guns', '{ "add": [{ "id": "x" }] }', 'guns.json:1: add[0].name: is missing'],
  ['guns', JSON.stringify({ add: [pistol] }), 'add[0].id: "pistol" is used twice'],
  ['guns', JSON.stringify({ remove: idsOf(builtIn.guns) }), 'guns.json:1: must have at least 1 entry'],
  ['guns', '{ "chnage": [] }', 'guns.json:1: guns: is missing. The file holds "guns" or "remove" or "change" or "add"'],
  ['branches', '{ "remove": ["soldier"] }', /built-in branches.json:\d+: .*there is no branch "soldier"/],
  ['arena', '{ "change": { "player": { "speed": 9000 } } }', 'arena.json:1: change.player.speed: must be from 60'],
  ['arena', '{ "add": [] }', 'takes only "change"'],
  ['modes', '{ "add": [{ "id": "ffa", "name": "A", "base": "ffa" }] }', `"ffa" is the game's own`],
  [
    'modes',
    '{ "add": [{ "id": "a", "name": "A", "base": "ffa", "guns": ["bow"] }] }',
    'guns[0]: there is no gun "bow"',
  ],
  [
    'modes',
    '{ "add": [{ "id": "a", "name": "A", "base": "ffa", "arena": { "hp": 1 } }] }',
    'arena.hp: there is no such',
  ],
])('%s.json as %s is refused where the fault is', (table, text, message) => {
  expect(() => loadContent(packOf({ [`${table}.json`]: text }))).toThrow(message);
});

test('removing what is not there is only a warning, and maps can be removed too', () => {
  const { maps, warnings } = loadPack(packOf({ 'guns.json': { remove: ['bow'] }, 'maps.json': { remove: ['pit'] } }));
  expect(warnings).toEqual(['guns.json:1: remove[0]: no guns.json beneath this has "bow" to remove']);
  expect([maps.has('pit'), maps.has('foundry')]).toEqual([false, true]);
});

test('a field called __proto__ changes nothing but itself', () => {
  const patch = '{ "change": [{ "id": "pistol", "__proto__": { "polluted": 1 } }] }';
  checkPath(packOf({ 'guns.json': patch }));
  expect({}.polluted).toBeUndefined();
});

test.each(Object.entries(SAVES))('a patch saved with %s reads the same', (_, save) => {
  const text = `{\n// Stronger.\n"change": [{ "id": "${pistol.id}", "name": "Пистолет", },],\n}\n`;
  expect(gunIn(loadContent(packOf({ 'guns.json': save(text) })), pistol.id).name).toBe('Пистолет');
});

test('a misspelt key beside a good one is a warning', () => {
  expect(loadPack(packOf({ 'guns.json': { chnage: [], remove: ['flamer'] } })).warnings).toEqual([
    'guns.json:1: chnage: is ignored. The keys here are: guns, remove, change, add',
  ]);
});

test('without the Crucible, its built-in dealer is gone too', () => {
  const { content, characters } = loadPack(packOf({ 'crucible.json': { change: { enabled: false } } }));
  expect(idsOf(content.npcs)).toEqual(['marta', 'alex', 'juno', 'okoro']);
  expect(characters.map(({ npc }) => npc)).toEqual(content.npcs);
});
