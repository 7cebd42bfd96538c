import type { ArenaRules, Content, CrucibleRules, Npc } from '@guncircle/shared';
import { cardsOf } from './check-crucible.ts';
import { crossCheck } from './cross-check.ts';
import { Faults } from './faults.ts';
import { type Folders, PackFolder } from './pack-folder.ts';
import { presetsOf } from './presets.ts';
import type { Row } from './schemas.ts';
import { readTables, type Tables } from './tables.ts';

/** Field by field, so that a new one stays secret until it is named here. */
export const publicNpc = ({ id, name, role, idle, talk, door }: Row<'npcs'>): Npc => ({
  id,
  name,
  role,
  idle,
  talk,
  door: door && { id: door.id, name: door.name },
});

export const publicPart = (tables: Tables): Content => ({
  guns: tables.guns.rows,
  branches: tables.branches.rows,
  abilities: tables.abilities.rows,
  zombies: tables.zombies.rows,
  supplies: tables.supplies.rows,
  skins: tables.skins.rows,
  npcs: tables.npcs.rows.map(publicNpc),
  items: tables.items.rows,
  // Null only beside an error, after which nothing is loaded.
  arena: tables.arena.rules as ArenaRules,
  crucible: tables.crucible.rules as CrucibleRules,
  modes: presetsOf(tables),
  cards: cardsOf(tables),
  decks: tables.decks.rows,
  powers: tables.factions.rows.map(({ id, power, plan, effects }) => ({ faction: id, name: power, plan, effects })),
});

/** What clients are sent. Reads no story or sprite. Throws an error that lists the faults, a line each. */
export function loadContent(folders?: Folders): Content {
  const faults = new Faults();
  const tables = readTables(new PackFolder(folders), faults);
  crossCheck(tables, faults);
  faults.throwErrors();
  return publicPart(tables);
}
