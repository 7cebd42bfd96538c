import { because, doorIdsIn, MAX_MISSION_DOORS, MEDKIT, type Mission, markersOf, type Why } from '@guncircle/shared';
import type { FieldPath } from '@guncircle/shared/files';
import type { Character, PackMission } from '../content/pack.ts';
import { deadEnds } from './dead-ends.ts';
import { givenBy, type MissionFault } from './story-effects.ts';

/** The game sets these for each player. */
const GAME_VARIABLE = /^(player_|lifetime_|party_size$)/;

/** What a mission refers to by id. */
const NAMES = {
  objective: 'objective',
  item: 'item',
  area: 'area on the map',
  group: 'group on the map',
  door: 'door on the map',
  zombie: 'kind of zombie',
  target: 'area, group, character or pick-up',
};

const error = (path: FieldPath, message: string, why?: Why): MissionFault => ({
  isError: true,
  path,
  message,
  ...(why && { why }),
});
const warning = (path: FieldPath, message: string): MissionFault => ({ isError: false, path, message });
const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

/** What is wrong with a mission that fits the schema. With `isWalked`, also what cannot be got to. */
export function missionFaults(
  read: PackMission,
  zombies: readonly { id: string }[],
  isWalked: boolean,
): MissionFault[] {
  const undone = undoneIn(read);
  const faults = [...referenceFaults(read, zombies), ...cyclesIn(read.mission), ...undone, ...variableFaults(read)];
  const isWhole = undone.length === 0 && !faults.some(({ isError }) => isError);
  return isWalked && isWhole ? [...faults, ...deadEnds(read)] : faults;
}

function referenceFaults({ mission }: PackMission, zombies: readonly { id: string }[]): MissionFault[] {
  const { map, objectives, doors, endings } = mission;
  const known = {
    objective: idsOf(objectives),
    item: idsOf(mission.items),
    area: idsOf(markersOf(map, 'area')),
    group: idsOf(markersOf(map, 'group')),
    door: doorIdsIn(map),
    zombie: idsOf(zombies),
    target: (map.markers ?? []).flatMap((it) => ('id' in it ? it.id : 'item' in it ? it.item : [])),
  };
  const need = (what: keyof typeof known, id: string | false | undefined, ...path: FieldPath): MissionFault[] =>
    !id || known[what].includes(id)
      ? []
      : [error(path, `there is no ${NAMES[what]} "${id}"`, because('missionLacks', { what, id }))];
  const needAll = (list: string, rows: { after: string[] }[]): MissionFault[] =>
    rows.flatMap(({ after }, index) => after.flatMap((id) => need('objective', id, list, index, 'after')));
  const repeated = (['objectives', 'doors', 'endings', 'npcs'] as const).flatMap((list) =>
    idsOf(mission[list]).flatMap((id, index, ids) =>
      ids.indexOf(id) < index ? error([list, index, 'id'], `"${id}" is used twice`) : [],
    ),
  );
  return [
    ...repeated,
    ...Object.entries({ objectives, doors, endings }).flatMap(([list, rows]) => needAll(list, rows)),
    ...objectives.flatMap(({ reach, hold, clear, against, arrow }, index) => [
      ...need('area', reach, 'objectives', index, 'reach'),
      ...need('item', hold, 'objectives', index, 'hold'),
      ...need('group', clear, 'objectives', index, 'clear'),
      ...need('group', against, 'objectives', index, 'against'),
      ...need('target', arrow, 'objectives', index, 'arrow'),
      ...(clear && !mission.guns
        ? [error(['objectives', index, 'clear'], 'zombies cannot be killed in a mission with no guns')]
        : []),
    ]),
    ...doors.flatMap(({ id, key }, index) => [
      ...need('door', id, 'doors', index, 'id'),
      ...need('item', key, 'doors', index, 'key'),
    ]),
    ...markersOf(map, 'pickup').flatMap(({ item }) => need('item', item, 'map')),
    ...markersOf(map, 'group').flatMap(({ zombie, after }) => [
      ...need('zombie', zombie, 'map'),
      ...need('objective', after, 'map'),
    ]),
    ...(known.item.includes(MEDKIT) ? [error(['items'], `"${MEDKIT}" is the game's own`)] : []),
    ...(map.obstacles?.some(({ npc }) => npc)
      ? [error(['map'], "has a character's door or vault; in a mission, give a door an id", because('missionKeptDoor'))]
      : []),
    ...(doors.length > MAX_MISSION_DOORS ? [error(['doors'], `are more than ${MAX_MISSION_DOORS}`)] : []),
    ...(objectives.every(({ optional }) => optional)
      ? [error(['objectives'], 'are all optional, so it would be won at once')]
      : []),
  ];
}

function cyclesIn({ objectives }: Mission): MissionFault[] {
  const afterOf = (id: string): string[] => objectives.find((it) => it.id === id)?.after ?? [];
  const named = new Set<string>();
  return objectives.flatMap(({ id: start }, index) => {
    // Each objective that is waited for, by a shortest chain of those that wait.
    const chains = new Map<string, string[]>(afterOf(start).map((id) => [id, [start, id]]));
    for (const [id, chain] of chains)
      for (const next of afterOf(id)) if (!chains.has(next)) chains.set(next, [...chain, next]);
    const cycle = chains.get(start);
    if (!cycle || named.has(start)) return [];
    for (const id of cycle) named.add(id);
    return error(
      ['objectives', index, 'after'],
      `these objectives wait for each other in a cycle: ${cycle.join(' after ')}`,
    );
  });
}

function undoneIn({ mission: { objectives, map }, characters }: PackMission): MissionFault[] {
  const placed = characters.filter(({ npc }) => markersOf(map, 'npc').some(({ id }) => id === npc.id));
  return objectives.flatMap(({ id, reach, hold, count, clear, survive }, index) => {
    if (reach || clear || survive || givenBy(placed, 'complete', id)) return [];
    // The editor offers a character only once the server has started with it.
    const doer = characters.find(
      (it) => !placed.includes(it) && (givenBy([it], 'complete', id) || (hold && givenBy([it], 'give_item', hold))),
    );
    const pickups = markersOf(map, 'pickup').filter(({ item }) => item === hold).length;
    if (hold && (pickups >= count || givenBy(placed, 'give_item', hold))) return [];
    if (doer)
      return warning(['objectives', index], `nothing completes "${id}" until ${doer.npc.id} is placed on the map`);
    if (!hold)
      return error(
        ['objectives', index],
        `nothing completes "${id}": give it a condition, or put # complete:${id} in the story of a character on the map`,
        because('missionDeadEnd', { id }),
      );
    const lack = pickups > 0 ? `it takes ${count} of "${hold}", the map has ${pickups}` : `no pick-up is "${hold}"`;
    return error(
      ['objectives', index, 'hold'],
      `nothing completes "${id}": ${lack}, and no character on the map gives it`,
      because('missionLacksPickups', { id, item: hold, count, placed: pickups }),
    );
  });
}

function variableFaults({ mission: { variables }, characters }: PackMission): MissionFault[] {
  const declarers = new Map<string, string[]>();
  for (const { npc, story, outline } of characters)
    for (const name of outline.variables)
      declarers.set(name, [...(declarers.get(name) ?? []), `${npc.id} (${story.file})`]);
  // Characters who are knots of one file do not share its variables either.
  const usersOf = (name: string, isSet: boolean): Character[] =>
    characters.filter(({ knot, outline }) =>
      outline.uses.some((use) => use.name === name && use.isSet === isSet && use.knot === knot),
    );
  const isPassedOn = (name: string): boolean =>
    usersOf(name, true).some((setter) =>
      usersOf(name, false).some((reader) => reader !== setter && reader.knot !== setter.knot),
    );
  const fileOf = (declarer: string): string => declarer.slice(declarer.indexOf('('));
  return [
    ...[...declarers].flatMap(([name, who]) =>
      (new Set(who.map(fileOf)).size > 1 || isPassedOn(name)) &&
      !Object.hasOwn(variables, name) &&
      !GAME_VARIABLE.test(name)
        ? warning(
            [],
            `the variable "${name}" is declared for ${who.join(' and ')}, but is not shared, so each has its own; list it in "variables", or rename one`,
          )
        : [],
    ),
    ...Object.keys(variables).flatMap((name) =>
      declarers.has(name)
        ? []
        : warning(['variables', name], `no story declares it; write VAR ${name} = ... in each that uses it`),
    ),
  ];
}
