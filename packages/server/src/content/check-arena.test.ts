import { expect, test } from 'vitest';
import { loadContent } from './load-content.ts';
import { packOf } from './test-pack.js';

const builtIn = loadContent();
const loadWith = (table, rows) => loadContent(packOf({ [`${table}.json`]: { [table]: rows } }));
const changed = (table, changes) => builtIn[table].map((row) => ({ ...row, ...changes[row.id] }));
const split = (zombie, count = 2) => ({ split: { zombie, count } });
const summon = (zombie) => ({ attacks: [{ kind: 'summon', zombie, count: 1, range: 500, windUp: 1, cooldown: 5 }] });

test.each([
  ['zombies', { crawler: split('crawler') }, 'multiply without end: crawler -> crawler'],
  ['zombies', { crawler: summon('splitter') }, 'multiply without end: splitter -> crawler -> splitter'],
  [
    'zombies',
    { shambler: split('runner', 8), runner: split('brute', 8) },
    'can become 73 zombies, and the limit is 64',
  ],
  ['zombies', { shambler: split('ghoul') }, 'split.zombie: there is no zombie "ghoul"'],
  ['zombies', { colossus: { phases: [] } }, 'attacks[1].phase: is never reached'],
  ['zombies', { colossus: { phases: [{ below: 0.3 }, { below: 0.6 }] } }, 'phases[1].below: must be less'],
  ['zombies', { colossus: { boss: 'yes' } }, 'boss: must be true or false'],
  ['guns', { shotgun: { barrels: [0, 10, 20, 30] } }, 'a shot has 28 bullets, and the limit is 24'],
  ['abilities', { cloak: { cooldown: 4 } }, 'cooldown: must be longer than the 4.4 s'],
  ['abilities', { dash: { kind: 'blink' } }, 'kind: must be one of dash, ram'],
  ['abilities', { dash: { seconds: 2 } }, 'seconds: there is no such field'],
  ['branches', { scout: { ability: 'blink' } }, 'there is no ability "blink"'],
  ['branches', { scout: { unlocks: ['laser'] } }, 'no gun has the category "laser"'],
  ['supplies', { armour: { gun: 'laser', multipliers: {} } }, 'there is no gun "laser"'],
  ['supplies', { armour: { gun: 'rifle' } }, 'must have either a gun or multipliers'],
])('%s with %j are refused', (table, changes, message) => {
  expect(() => loadWith(table, changed(table, changes))).toThrow(message);
});

test('a pack needs a zombie that comes by itself', () => {
  expect(() => loadWith('zombies', [{ ...builtIn.zombies[0], boss: true }])).toThrow('needs a zombie that is no boss');
});

test('built-in classes and supplies go without the guns and abilities that a pack lacks', () => {
  const { branches, supplies } = loadWith('guns', builtIn.guns.slice(0, 2));
  expect(new Set(branches.flatMap(({ unlocks }) => unlocks))).toEqual(new Set(['rifle']));
  expect(supplies).toEqual(builtIn.supplies.filter(({ gun }) => gun === null));
  const few = loadWith('abilities', builtIn.abilities.slice(0, 2));
  expect(new Set(few.branches.map(({ ability }) => ability))).toEqual(new Set(['grenade', null]));
});
