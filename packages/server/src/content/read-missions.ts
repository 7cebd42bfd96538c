import { hasMissionParts, type MapDocument, type MissionObjective, markersOf } from '@guncircle/shared';
import { missionFaults } from '../missions/check-mission.ts';
import { onMap } from '../missions/on-map.ts';
import { givenBy } from '../missions/story-effects.ts';
import { Faults } from './faults.ts';
import type { Character, PackMission } from './pack.ts';
import type { PackFolder } from './pack-folder.ts';
import { readCharacter } from './read-character.ts';
import { readMapFile, readTrustedMap } from './read-maps.ts';
import type { Row } from './schemas.ts';
import { missionScope } from './story-scope.ts';
import type { Tables } from './tables.ts';

interface Reading {
  folder: PackFolder;
  tables: Tables;
  /** Those of the outposts, whom a mission's map may place too. */
  characters: Character[];
  isThorough: boolean;
  /** Gets the real paths of the maps that are of use only to their missions. */
  ownMaps: Set<string>;
}

function readMissionMap(
  row: Row<'missions'>,
  { folder, tables, isThorough, ownMaps }: Reading,
  faults: Faults,
): MapDocument | undefined {
  const file = faults.attempt(tables.missions.where(row, 'map'), () => folder.find(row.map));
  if (!file) return undefined;
  const isTrusted = file.isBuiltIn || (folder.isBuiltIn && !isThorough);
  const map = isTrusted ? readTrustedMap(file) : readMapFile(file, [...row.npcs, ...tables.npcs.rows], faults);
  if (!map || hasMissionParts(map) || markersOf(map, 'npc').some(({ id }) => !tables.npcs.has(id, 'id')))
    ownMaps.add(file.realPath);
  return map;
}

/** Without a word from the author, the arrow points to the one character whose story does the objective. */
function withArrow(objective: MissionObjective, characters: Character[], map: MapDocument): MissionObjective {
  const { id, arrow, reach, clear, hold } = objective;
  if (arrow !== undefined || reach || clear || markersOf(map, 'pickup').some(({ item }) => item === hold))
    return objective;
  const doers = characters
    .filter(({ npc }) => markersOf(map, 'npc').some((it) => it.id === npc.id))
    .filter((it) => givenBy([it], 'complete', id) || (hold && givenBy([it], 'give_item', hold)));
  return { ...objective, arrow: doers.length === 1 && doers[0] ? doers[0].npc.id : false };
}

function readMission(row: Row<'missions'>, reading: Reading, faults: Faults): PackMission | null {
  const { folder, tables } = reading;
  const map = readMissionMap(row, reading, faults);
  if (!map) return null;
  const plan = onMap({ ...row, items: [...row.items, ...tables.items.rows] }, map);
  const scope = missionScope(plan);
  const own = row.npcs.map((npc, index) =>
    readCharacter(
      { ...npc, door: null },
      { folder, scope, faults, where: (...field) => tables.missions.where(row, 'npcs', index, ...field) },
    ),
  );
  if (own.includes(null)) return null;
  const isGuest = ({ npc: { id } }: Character): boolean =>
    markersOf(map, 'npc').some((it) => it.id === id) && !row.npcs.some((it) => it.id === id);
  const characters = [
    ...(own as Character[]).map((it) => ({ ...it, npc: { ...it.npc, sheet: `${row.id}~${it.npc.id}` } })),
    ...reading.characters.filter(isGuest),
  ];
  const mission = {
    ...plan,
    npcs: characters.map(({ npc }) => npc),
    objectives: plan.objectives.map((it) => withArrow(it, characters, map)),
  };
  const isWalked = reading.isThorough || !(folder.isBuiltIn || tables.missions.isBuiltIn(row));
  for (const { isError, path, message } of missionFaults({ mission, characters }, tables.zombies.rows, isWalked))
    faults[isError ? 'error' : 'warn'](tables.missions.where(row, ...path), message);
  return { mission, characters };
}

/** A built-in mission that a pack's own files leave unplayable is left out, since the pack did not ask for it. */
export function readMissions(reading: Reading, faults: Faults): Map<string, PackMission> {
  const { missions } = reading.tables;
  return new Map(
    missions.rows.flatMap((row): [string, PackMission][] => {
      const isBuiltIn = missions.isBuiltIn(row);
      const own = isBuiltIn ? new Faults() : faults;
      const read = readMission(row, reading, own);
      return read && (!isBuiltIn || own.errors.size === 0) ? [[row.id, read]] : [];
    }),
  );
}
