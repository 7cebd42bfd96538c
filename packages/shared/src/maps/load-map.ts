import { PLAYER_RADIUS } from '../arena/constants.ts';
import type { ArenaMap, Obstacle } from '../arena/terrain.ts';
import { clamp, overlaps, type Point } from '../math/geometry.ts';
import {
  type MapDocument,
  type MapMarker,
  type Objective,
  type ObstacleShape,
  type SpawnPoint,
  USUAL_PALETTE,
} from './map-document.ts';
import { boundsOf, stepsOf } from './shapes.ts';

/** A map in whole units. Clients are not sent its spawns or drops, and learn of its objectives from the mode. */
export interface LoadedMap extends ArenaMap {
  spawns: SpawnPoint[];
  objectives: Objective[];
  /** Where supplies land. With none, they land anywhere in the middle. */
  drops: Point[];
}

export const isOnMap = (shape: ObstacleShape, size: number): boolean =>
  overlaps({ x: 0, y: 0, width: size, height: size }, boundsOf(shape, size));

/** The nearest whole position at which a player can stand. */
export const standingPoint = ({ x, y }: Point, size: number): Point => ({
  x: clamp(Math.round(x), PLAYER_RADIUS, size - PLAYER_RADIUS),
  y: clamp(Math.round(y), PLAYER_RADIUS, size - PLAYER_RADIUS),
});

export const markersOf = <Kind extends MapMarker['kind']>(
  { markers = [] }: MapDocument,
  kind: Kind,
): Extract<MapMarker, { kind: Kind }>[] =>
  markers.filter((marker): marker is Extract<MapMarker, { kind: Kind }> => marker.kind === kind);

export const doorIdsIn = ({ obstacles = [] }: MapDocument): string[] => [
  ...new Set(obstacles.flatMap(({ id }) => id ?? [])),
];

export const hasMissionParts = (map: MapDocument): boolean =>
  doorIdsIn(map).length > 0 ||
  (map.markers ?? []).some(({ kind }) => kind === 'area' || kind === 'pickup' || kind === 'group');

/**
 * Rounds a map that fits the schema to whole units, and cuts it off at its edges. `npcs` are the content's characters.
 * One that the content lacks is left out, and its door and vault with it, so that a map outlasts a change of pack.
 * So is a door with an id that is not among a mission's `doors`.
 */
export function loadMap(
  document: MapDocument,
  npcs: readonly { id: string }[],
  doors: readonly { id: string }[] = [],
): LoadedMap {
  const { name = '', palette, obstacles = [], spawns = [] } = document;
  const size = Math.round(document.size);
  const indexOfNpc = (id: string | undefined): number => (id === undefined ? 0 : npcs.findIndex((it) => it.id === id));
  const inside = (point: Point): Point => standingPoint(point, size);
  const lockOf = ({ id, npc }: ObstacleShape): number =>
    id === undefined ? indexOfNpc(npc) : doors.findIndex((it) => it.id === id);
  const load = (shape: ObstacleShape, id: number): Obstacle => {
    const { kind, team = 0, direction = 0, to } = shape;
    const { x, y, width, height, radius, slant } = boundsOf(shape, size);
    return {
      id,
      kind,
      npc: kind === 'door' || kind === 'vault' ? lockOf(shape) : 0,
      team: kind === 'door' ? team : 0,
      x,
      y,
      width,
      height,
      radius,
      slant,
      direction: kind === 'boost' ? stepsOf(direction) : 0,
      exit: kind === 'teleport' ? inside(to ?? shape) : null,
    };
  };
  return {
    size,
    obstacles: obstacles.filter((shape) => isOnMap(shape, size) && lockOf(shape) >= 0).map(load),
    npcSpawns: markersOf(document, 'npc')
      .map((marker) => ({ npc: indexOfNpc(marker.id), ...inside(marker) }))
      .filter(({ npc }) => npc >= 0),
    name,
    palette: palette ? { ...USUAL_PALETTE, ...palette } : null,
    places: markersOf(document, 'place').map((place) => ({ name: place.name, ...inside(place) })),
    nests: markersOf(document, 'nest').map(inside),
    isPeaceful: false,
    drops: markersOf(document, 'drop').map(inside),
    objectives: [
      ...markersOf(document, 'flag').map((flag) => ({ ...flag, ...inside(flag) })),
      ...markersOf(document, 'hill').map((it) => ({
        ...it,
        ...inside(it),
        radius: clamp(Math.round(it.radius), PLAYER_RADIUS, size),
      })),
    ],
    spawns: spawns.map((spawn) => ({ ...spawn, ...inside(spawn) })),
  };
}

/** Whether a map has what a mode is played for. */
export function hasObjective({ markers = [] }: MapDocument, objective: Objective['kind'] | null | undefined): boolean {
  if (objective === 'flag') return [1, 2].every((team) => markers.some((it) => it.kind === 'flag' && it.team === team));
  return !objective || markers.some(({ kind }) => kind === objective);
}

/** How many teams a map has spawns for: Infinity if it gives no team any. */
export function mostTeamsOn({ spawns = [] }: MapDocument): number {
  const most = Math.max(0, ...spawns.map(({ team = 0 }) => team));
  return most === 0 ? Infinity : Math.max(2, most);
}
