import type { ObstacleKind, Palette } from '../arena/terrain.ts';
import type { Point, Rect } from '../math/geometry.ts';

export const MAP_FORMAT = 1;

/** For a map that someone has made. The largest built-in one takes under a fifth of the bytes and obstacles. */
export const MAP_LIMITS = {
  bytes: 256 * 1024,
  smallest: 500,
  largest: 10_000,
  obstacles: 2000,
  spawns: 200,
  markers: 200,
  pads: 64,
  /** Zombies at one marker. */
  group: 40,
  name: 32,
  /** Obstacles near any one spot. */
  crowd: 80,
  /** How many times over the boxes round its obstacles may cover it. */
  coverage: 10,
  perProfile: 50,
} as const;

export const USUAL_PALETTE: Palette = { ground: '#1a1a2e', wall: '#62667a', cover: '#1d4636', slow: '#20305a' };

/** `x` and `y` are its centre. */
interface Circle extends Point {
  radius: number;
}

/** Angles are in degrees, clockwise. A rectangle turns about its centre. */
export type ObstacleShape = {
  kind: ObstacleKind;
  /** The id of the character who keeps a door or a vault. */
  npc?: string | undefined;
  /** What a mission calls a door. */
  id?: string;
  /** Whom a door opens for. */
  team?: number;
  /** Which way a boost throws. 0 is to the right. */
  direction?: number;
  /** Where a teleport leads. */
  to?: Point;
} & ((Rect & { angle?: number }) | Circle);

/** One with a team is only for that team. */
export interface SpawnPoint extends Point {
  team?: number;
}

/** Where a team's flag stands, or the ground that King of the Hill is played for. */
export type Objective = ({ kind: 'flag'; team: number } & Point) | ({ kind: 'hill' } & Circle);

/** What only a mission uses: ground to reach, an item that lies about, and zombies. Markers of one `id` are one group. */
type MissionMarker =
  | ({ kind: 'area'; id: string } & Circle)
  | ({ kind: 'pickup'; item: string } & Point)
  | ({ kind: 'group'; id: string; zombie?: string; count?: number; after?: string } & Point);

/** Or where a character stands, a place is named, supplies land or zombies come from. */
export type MapMarker =
  | Objective
  | MissionMarker
  | (Point & ({ kind: 'npc'; id: string } | { kind: 'place'; name: string } | { kind: 'drop' } | { kind: 'nest' }));

/** A map as its maker gives it. Positions are in world units from the top left corner, and may be any finite numbers. */
export interface MapDocument {
  format?: typeof MAP_FORMAT;
  name?: string;
  /** How many it is made for. */
  players?: number;
  size: number;
  palette?: Partial<Palette>;
  obstacles?: ObstacleShape[];
  /** With none, players begin anywhere on open ground. */
  spawns?: SpawnPoint[];
  markers?: MapMarker[];
}

/** Stands for the id of a room's map that came as a file or a draft. */
export const UNLISTED_MAP = 'unlisted';

/** What a list says of a map. */
export interface MapListing {
  id: string;
  name: string;
  size: number;
  /** 0 if it does not say. */
  players: number;
  modes: string[];
}

/** The host's list is read in pages of so many. */
export const MAPS_PER_PAGE = 200;

/** What the host is told of a shared map. */
export interface SharedMap extends Pick<MapListing, 'id' | 'name'> {
  maker: string;
  profileId: string;
  sharedAt: number;
}
