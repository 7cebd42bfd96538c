import {
  doorIdsIn,
  type MapDocument,
  type Mission,
  type MissionObjective,
  markersOf,
  type Npc,
} from '@guncircle/shared';
import { IMPROVISED } from './texts.ts';

const named = (goal: keyof typeof IMPROVISED, id: string): string => IMPROVISED[goal].replace('{id}', () => id);

/** A mission for trying a map that has none: take each item, clear each group and reach each area. */
export function improviseMission(map: MapDocument, npcs: Npc[]): Mission {
  const distinct = (ids: string[]): string[] => [...new Set(ids)];
  const items = distinct(markersOf(map, 'pickup').map(({ item }) => item));
  const groups = distinct(markersOf(map, 'group').map(({ id }) => id));
  const areas = distinct(markersOf(map, 'area').map(({ id }) => id));
  const goal = (id: string, text: string, condition: Partial<MissionObjective>): MissionObjective => ({
    id,
    text,
    after: [],
    optional: false,
    hidden: false,
    count: 1,
    ...condition,
  });
  const objectives = [
    ...items.map((id) => goal(`hold ${id}`, named('hold', id), { hold: id })),
    ...groups.map((id) => goal(id, named('clear', id), { clear: id })),
    ...areas.map((id) => goal(`reach ${id}`, named('reach', id), { reach: id })),
  ];
  return {
    id: '',
    name: map.name || IMPROVISED.name,
    blurb: '',
    minutes: 0,
    guns: true,
    reward: 0,
    level: 1,
    lives: 0,
    map: {
      ...map,
      markers: (map.markers ?? []).map((marker) => (marker.kind === 'group' ? { ...marker, after: '' } : marker)),
    },
    npcs,
    items: items.map((id) => ({ id, name: id, description: '' })),
    // A door opens with the item or the group of its own name.
    doors: doorIdsIn(map).map((id) => ({ id, name: id, key: id, after: groups.includes(id) ? [id] : [] })),
    variables: {},
    objectives: objectives.length > 0 ? objectives : [goal('look', IMPROVISED.look, {})],
    endings: [],
  };
}
