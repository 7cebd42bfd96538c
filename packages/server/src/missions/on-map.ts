import { doorIdsIn, type MapDocument, type Mission } from '@guncircle/shared';

/** A door of the map that the mission does not list is one that only a story opens. */
export function onMap<Plan extends Pick<Mission, 'doors'>>(
  mission: Plan,
  map: MapDocument,
): Plan & { map: MapDocument } {
  const unlisted = doorIdsIn(map).filter((id) => !mission.doors.some((door) => door.id === id));
  return { ...mission, map, doors: [...mission.doors, ...unlisted.map((id) => ({ id, name: 'Door', after: [] }))] };
}
