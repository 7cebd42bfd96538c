import {
  containsXY,
  distance,
  length,
  type Point,
  type Ray,
  type Rect,
  rayEntersCircle,
  rayEntersRect,
} from '../math/geometry.ts';
import { intoFrame, rayIntoFrame, type Slant, upright } from '../math/slant.ts';
import { AreaGrid } from '../math/spatial-grid.ts';
import { MAX_BODY_RADIUS, TOP_SPEED } from './constants.ts';

/** A vault is the floor of a locked room, with a chest at its centre. A fence, a door and a window stop no bullet. */
export const OBSTACLE_KINDS = [
  'wall',
  'crate',
  'slow',
  'cover',
  'outpost',
  'vault',
  'fence',
  'door',
  'barrel',
  'window',
  'boost',
  'teleport',
  'hazard',
] as const;
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];

/** A rectangle, the circle that fills one, or a slanted rectangle within one. */
export interface Obstacle extends Rect {
  /** Its index in the map's list. */
  id: number;
  kind: ObstacleKind;
  /** 0 for a rectangle. */
  radius: number;
  /** For a door or a vault, the index of the character who keeps it, or in a mission the door's own. Otherwise 0. */
  npc: number;
  /** Of a door that opens for one team. Otherwise 0. */
  team: number;
  slant: Slant | null;
  /** Which way a boost throws, in steps of a turn. */
  direction: number;
  /** Where a teleport leads. */
  exit: Point | null;
}

/** Colours, as #rrggbb. */
export interface Palette {
  ground: string;
  wall: string;
  cover: string;
  slow: string;
}

/** A name on the ground. */
interface Place extends Point {
  name: string;
}

/** Where a character stands. */
export interface NpcSpawn extends Point {
  /** Its index among the content's characters. */
  npc: number;
}

/** What both sides know of a map. All its numbers are whole. */
export interface ArenaMap {
  size: number;
  obstacles: Obstacle[];
  npcSpawns: NpcSpawn[];
  /** Empty for a generated map. */
  name: string;
  /** Null for the usual colours. */
  palette: Palette | null;
  places: Place[];
  /** Where zombies come from. With none, they come from anywhere out of sight. */
  nests: Point[];
  /** Nobody can fire on it. */
  isPeaceful: boolean;
  /** The id of the named mode that is played on it. It comes with the map, so that a client's rules change when its world does. */
  preset?: string | undefined;
}

/** The wear of a crate or a barrel that is gone for now. 0 is whole. */
export const BROKEN = 3;
/** The wear of a barrel that is about to explode. */
export const LIT = 2;

/** Of an obstacle, or of the entity that holds its health. */
export const isBreakable = ({ kind }: { kind: string }): boolean => kind === 'crate' || kind === 'barrel';

/** A map as one party knows it: the server's is the truth, and each client's is what it was told. */
export interface Terrain extends ArenaMap {
  /** An obstacle is in every cell from which a body could reach it in a tick, so a body need look only in its own. */
  grid: AreaGrid<Obstacle>;
  /** Only those that can stop a ray, in cells that suit a long one. */
  barriers: AreaGrid<Obstacle>;
  hasPads: boolean;
  /** By obstacle id. */
  wear: Uint8Array;
}

const ZONES: ObstacleKind[] = ['slow', 'cover', 'vault'];

/** Bullets cross these, and whoever plans a walk goes round them. */
const DETOURS: ObstacleKind[] = ['fence', 'door', 'window', 'boost', 'teleport', 'hazard'];

export const isPad = ({ kind }: { kind: string }): boolean => kind === 'boost' || kind === 'teleport';

export function createTerrain(map: ArenaMap): Terrain {
  const { size, obstacles } = map;
  const barriers = obstacles.filter(({ kind }) => !ZONES.includes(kind));
  return freshTerrain({
    ...map,
    grid: new AreaGrid(size, 128, obstacles, MAX_BODY_RADIUS + TOP_SPEED),
    barriers: new AreaGrid(size, 512, barriers, 0),
    hasPads: obstacles.some(isPad),
  });
}

/** The same map with every crate whole. */
export function freshTerrain(terrain: Omit<Terrain, 'wear'>): Terrain {
  const { size, obstacles, npcSpawns, name, palette, places, nests, isPeaceful, grid, barriers, hasPads } = terrain;
  const wear = new Uint8Array(obstacles.length);
  return { size, obstacles, npcSpawns, name, palette, places, nests, isPeaceful, grid, barriers, hasPads, wear };
}

/** Whether it stops a bullet. */
export const isSolid = (terrain: Terrain, obstacle: Obstacle): boolean =>
  obstacle.kind === 'wall' ||
  obstacle.kind === 'outpost' ||
  (isBreakable(obstacle) && terrain.wear[obstacle.id] !== BROKEN);

/** Whether a point is inside an obstacle, or within `margin` of its sides. */
export function covers(obstacle: Obstacle, x: number, y: number, margin: number = 0): boolean {
  const { radius, slant } = obstacle;
  if (slant) {
    const own = intoFrame(slant, x, y);
    return containsXY(upright(slant), own.x, own.y, margin);
  }
  if (radius === 0) return containsXY(obstacle, x, y, margin);
  return length(x - obstacle.x - radius, y - obstacle.y - radius) <= radius + margin;
}

export const zoneAt = (terrain: Terrain, { x, y }: Point, kind: ObstacleKind): Obstacle | undefined =>
  zoneAtXY(terrain, x, y, kind);

/** `zoneAt` for hot loops, as `containsXY` is. */
export function zoneAtXY(terrain: Terrain, x: number, y: number, kind: ObstacleKind): Obstacle | undefined {
  for (const obstacle of terrain.grid.at(x, y)) {
    if (obstacle.kind === kind && covers(obstacle, x, y)) return obstacle;
  }
  return undefined;
}

export interface Blockage {
  /** How far along the ray. */
  at: number;
  obstacle: Obstacle;
}

/** The first solid thing on a stretch of a ray. With `padding` it is the path of a body that wide, so `DETOURS` count too. */
export function castRay(terrain: Terrain, ray: Ray, from: number, to: number, padding: number = 0): Blockage | null {
  const x0 = ray.x + ray.dx * from;
  const y0 = ray.y + ray.dy * from;
  const x1 = ray.x + ray.dx * to;
  const y1 = ray.y + ray.dy * to;
  const candidates = terrain.barriers.inBox(
    Math.min(x0, x1) - padding,
    Math.min(y0, y1) - padding,
    Math.max(x0, x1) + padding,
    Math.max(y0, y1) + padding,
  );
  let first: Blockage | null = null;
  for (const obstacle of candidates) {
    const bars = padding > 0 && DETOURS.includes(obstacle.kind);
    if (!bars && !isSolid(terrain, obstacle)) continue;
    const { x, y, radius, slant } = obstacle;
    const at = slant
      ? rayEntersRect(rayIntoFrame(slant, ray), from, to, upright(slant), padding)
      : radius === 0
        ? rayEntersRect(ray, from, to, obstacle, padding)
        : rayEntersCircle(ray, from, to, x + radius, y + radius, radius + padding);
    if (at < (first?.at ?? Infinity)) first = { at, obstacle };
  }
  return first;
}

export function isClearBetween(terrain: Terrain, from: Point, to: Point, padding: number = 0): boolean {
  const span = distance(from, to);
  if (span === 0) return true;
  const ray = { x: from.x, y: from.y, dx: (to.x - from.x) / span, dy: (to.y - from.y) / span };
  return castRay(terrain, ray, 0, span, padding) === null;
}
