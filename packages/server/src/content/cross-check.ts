import { type Branch, COINS, MEDKIT, SKIN_SLOTS, skinsFor } from '@guncircle/shared';
import { checkArena, fitBuiltIns } from './check-arena.ts';
import { cardsOf, checkCrucible } from './check-crucible.ts';
import type { Faults } from './faults.ts';
import { checkPresets } from './presets.ts';
import { TABLE_NAMES } from './schemas.ts';
import type { Table, Tables } from './tables.ts';

export const isGoods = (tables: Tables, id: string): boolean =>
  id === COINS ||
  id === MEDKIT ||
  [tables.items, tables.skins, tables.cards].some((table) => table.has(id, 'id')) ||
  cardsOf(tables).some((card) => card.id === id);

/** The rules that span rows or files, which a schema cannot hold. */
export function crossCheck(tables: Tables, faults: Faults): void {
  for (const table of TABLE_NAMES.map((name) => tables[name]) as Table<{ id: string }>[]) {
    for (const row of repeats(table.rows, ({ id }) => id)) {
      faults.error(table.where(row, 'id'), `"${row.id}" is used twice`);
    }
  }
  fitBuiltIns(tables);
  checkBranches(tables, faults);
  checkArena(tables, faults);
  checkPresets(tables, faults);
  checkGoods(tables, faults);
  checkDoors(tables, faults);
  checkCrucible(tables, faults);
}

function repeats<T>(rows: T[], keyOf: (row: T) => string | undefined): T[] {
  const keys = rows.map(keyOf);
  return rows.filter((_, index) => keys[index] !== undefined && keys.indexOf(keys[index]) < index);
}

function checkBranches({ branches, guns }: Tables, faults: Faults): void {
  const byId = new Map<string | null, Branch>(branches.rows.map((branch) => [branch.id, branch]));
  const inCycle = new Set<Branch>();
  for (const branch of branches.rows) {
    const trail = new Set<Branch>([branch]);
    let above = byId.get(branch.parent);
    for (; above && !trail.has(above); above = byId.get(above.parent)) trail.add(above);
    if (above === branch && !inCycle.has(branch)) {
      for (const member of trail) inCycle.add(member);
      const ids = [...trail, branch].map(({ id }) => id);
      faults.error(branches.where(branch, 'parent'), `the parents form a cycle: ${ids.join(' -> ')}`);
    }
    const parent = byId.get(branch.parent);
    if (branch.parent !== null && !branches.has(branch.parent, 'id')) {
      faults.error(branches.where(branch, 'parent'), `there is no branch "${branch.parent}"`);
    } else if (parent && parent.level >= branch.level && !inCycle.has(branch)) {
      faults.error(branches.where(branch, 'level'), `must be above the level of its parent "${parent.id}"`);
    }
    for (const category of branch.unlocks) {
      if (!guns.has(category, 'category')) {
        faults.error(branches.where(branch, 'unlocks'), `no gun has the category "${category}"`);
      }
    }
  }
}

function checkGoods({ items, skins, cards }: Tables, faults: Faults): void {
  for (const table of [items, skins, cards] as Table<{ id: string }>[]) {
    for (const row of table.rows.filter(({ id }) => id === COINS || id === MEDKIT)) {
      faults.error(table.where(row, 'id'), `"${row.id}" is the game's own; choose another id`);
    }
  }
  for (const item of items.rows) {
    const skin = skins.rows.find(({ id }) => id === item.id);
    if (skin) faults.error(items.where(item, 'id'), `"${item.id}" is also the id of a skin (${skins.where(skin)})`);
  }
  for (const card of cards.rows) {
    for (const [kind, table] of [
      ['an item', items],
      ['a skin', skins],
    ] as [string, Table<{ id: string }>][]) {
      const other = table.rows.find(({ id }) => id === card.id);
      if (other)
        faults.error(cards.where(card, 'id'), `"${card.id}" is also the id of ${kind} (${table.where(other)})`);
    }
  }
  for (const slot of SKIN_SLOTS) {
    if (skins.whole && skinsFor(skins.rows, slot)[0]?.price !== 0) {
      faults.error(skins.where(), `the first skin with the slot "${slot}" is the default, and must have a price of 0`);
    }
  }
}

function checkDoors(tables: Tables, faults: Faults): void {
  const { npcs, items } = tables;
  for (const npc of repeats(npcs.rows, ({ door }) => door?.id)) {
    faults.error(npcs.where(npc, 'door', 'id'), `"${npc.door?.id}" is used twice`);
  }
  for (const npc of npcs.rows) {
    const key = npc.door?.key;
    if (key && !items.has(key, 'id')) faults.error(npcs.where(npc, 'door', 'key'), `there is no item "${key}"`);
    npc.door?.loot.forEach(({ item }, index) => {
      const where = npcs.where(npc, 'door', 'loot', index, 'item');
      if (item === MEDKIT) faults.error(where, 'a medkit cannot be loot, since what lasts may not help in a fight');
      else if (!isGoods(tables, item)) faults.error(where, `there is no item, skin or card "${item}"`);
    });
  }
}
