import { PLAYER_RADIUS } from '../arena/constants.ts';
import { type ArenaMap, OBSTACLE_KINDS, type Obstacle } from '../arena/terrain.ts';
import { clamp, length, overlaps, type Point, type Rect } from '../math/geometry.ts';
import type { MapDocument, Objective, ObstacleShape, SpawnPoint } from './map-document.ts';

export const MAP_SIZES = { least: 1000, most: 16_000 } as const;
/** Of each of a map's lists. The largest generated map has about 2,000 obstacles. */
export const MAX_MAP_ITEMS = 5000;

const MAX_RADIUS = 4 * MAP_SIZES.most;

/** A map that has been checked. Clients are not sent its spawns, and learn of its objectives from the mode. */
export interface LoadedMap extends ArenaMap {
  spawns: SpawnPoint[];
  objectives: Objective[];
}

/**
 * Rounds a map to whole units and cuts it off at its edges. Throws an error that names the field which is wrong.
 * `npcs` are the content's characters.
 */
export function loadMap(document: MapDocument, npcs: readonly { id: string }[]): LoadedMap {
  const size = clamp(Math.round(finite(document.size, 'size')), MAP_SIZES.least, MAP_SIZES.most);
  const each = <Item, Result>(
    name: string,
    items: Item[] | undefined,
    load: (item: Item, path: string) => Result,
  ): Result[] => {
    if (items && items.length > MAX_MAP_ITEMS) throw new Error(`A map may have ${MAX_MAP_ITEMS} ${name} at most.`);
    return (items ?? []).map((item, index) => load(item, `${name}[${index}]`));
  };
  const indexOfNpc = (id: string, path: string): number => {
    const index = npcs.findIndex((npc) => npc.id === id);
    if (index < 0) throw new Error(`The map's ${path} names no character of the content.`);
    return index;
  };
  const inside = ({ x, y }: Point, path: string): Point => ({
    x: clamp(Math.round(finite(x, `${path}.x`)), PLAYER_RADIUS, size - PLAYER_RADIUS),
    y: clamp(Math.round(finite(y, `${path}.y`)), PLAYER_RADIUS, size - PLAYER_RADIUS),
  });

  const shapes = each('obstacles', document.obstacles, (shape, path) => {
    if (!OBSTACLE_KINDS.includes(shape.kind))
      throw new Error(`The map's ${path}.kind must be one of: ${OBSTACLE_KINDS.join(', ')}.`);
    const npc = shape.npc === undefined ? 0 : indexOfNpc(shape.npc, `${path}.npc`);
    return { kind: shape.kind, npc, bounds: boundsOf(shape, size, path) };
  });
  const arena = { x: 0, y: 0, width: size, height: size };
  return {
    size,
    obstacles: shapes
      .filter(({ bounds }) => overlaps(arena, bounds))
      .map(
        ({ kind, npc, bounds: { x, y, width, height, radius } }, id): Obstacle => ({
          id,
          kind,
          npc,
          x,
          y,
          width,
          height,
          radius,
        }),
      ),
    npcSpawns: each('markers', document.markers, (marker, path) =>
      marker.kind === 'npc' ? { npc: indexOfNpc(marker.id, `${path}.id`), ...inside(marker, path) } : [],
    ).flat(),
    objectives: each('markers', document.markers, (marker, path): Objective | [] => {
      if (marker.kind === 'npc') return [];
      const at = inside(marker, path);
      if (marker.kind === 'flag') return { kind: 'flag', ...at, team: teamOf(marker.team, path) };
      if (marker.kind !== 'hill') throw new Error(`The map's ${path}.kind must be one of: npc, flag, hill.`);
      return {
        kind: 'hill',
        ...at,
        radius: clamp(Math.round(finite(marker.radius, `${path}.radius`)), PLAYER_RADIUS, size),
      };
    }).flat(),
    spawns: each('spawns', document.spawns, (spawn, path) => ({
      ...inside(spawn, path),
      ...(spawn.team !== undefined && { team: teamOf(spawn.team, path) }),
    })),
  };
}

function teamOf(team: number, path: string): number {
  if (Number.isInteger(team) && team > 0) return team;
  throw new Error(`The map's ${path}.team must be a whole number from 1.`);
}

function finite(value: number, path: string): number {
  if (Number.isFinite(value)) return value;
  throw new Error(`The map's ${path} must be a finite number.`);
}

/** Nothing is rounded away: the thinnest wall stays one unit thick. */
function boundsOf(shape: ObstacleShape, size: number, path: string): Rect & { radius: number } {
  const [x, y] = [finite(shape.x, `${path}.x`), finite(shape.y, `${path}.y`)];
  if ('radius' in shape && (shape.radius !== 0 || !('width' in shape)))
    return circleAt(x, y, Math.abs(finite(shape.radius, `${path}.radius`)), size);
  const [left, width] = span(x, finite((shape as Rect).width, `${path}.width`), size);
  const [top, height] = span(y, finite((shape as Rect).height, `${path}.height`), size);
  return { x: left, y: top, width, height, radius: 0 };
}

/** One that is larger than any map gives way to the largest that has the same edge, as seen from the map's middle. */
function circleAt(x: number, y: number, wanted: number, size: number): Rect & { radius: number } {
  const middle = size / 2;
  // In units of the longer side, so that no square overflows.
  const scale = Math.max(Math.abs(x - middle), Math.abs(y - middle), 1);
  const [awayX, awayY] = [(x - middle) / scale, (y - middle) / scale];
  const away = length(awayX, awayY);
  const radius = clamp(Math.round(wanted), 1, MAX_RADIUS);
  const gap = clamp(away * scale - Math.max(0, wanted - MAX_RADIUS), 0, radius + size);
  const corner = (along: number): number => Math.round(middle + (along / (away || 1)) * gap) - radius;
  return { x: corner(awayX), y: corner(awayY), width: 2 * radius, height: 2 * radius, radius };
}

/** Along one axis. A negative extent was drawn backwards. What lies wholly outside gets the length 0, at the edge. */
function span(start: number, extent: number, size: number): [start: number, length: number] {
  const [from, to] = [Math.min(start, start + extent), Math.max(start, start + extent)];
  if (to <= 0 || from >= size) return [0, 0];
  const first = clamp(Math.round(from), 0, size - 1);
  return [first, clamp(Math.round(to), first + 1, size) - first];
}
