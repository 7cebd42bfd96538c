import type { ObstacleKind } from '../arena/terrain.ts';
import type { Point, Rect } from '../math/geometry.ts';

/** `x` and `y` are its centre. */
interface Circle extends Point {
  radius: number;
}

/** `npc` is the id of the character who keeps a door or a vault. */
export type ObstacleShape = { kind: ObstacleKind; npc?: string | undefined } & (Rect | Circle);

/** One with a team is only for that team. */
export interface SpawnPoint extends Point {
  team?: number;
}

/** Where a character stands. */
interface NpcMarker extends Point {
  kind: 'npc';
  id: string;
}

/** Where a team's flag stands, or the ground that King of the Hill is played for. */
export type Objective = ({ kind: 'flag'; team: number } & Point) | ({ kind: 'hill' } & Circle);

/** A map as its maker gives it. Positions are in world units from the top left corner, and may be any finite numbers. */
export interface MapDocument {
  size: number;
  obstacles?: ObstacleShape[];
  /** With none, players begin anywhere on open ground. */
  spawns?: SpawnPoint[];
  markers?: (NpcMarker | Objective)[];
}
