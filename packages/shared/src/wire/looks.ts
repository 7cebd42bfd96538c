import { BROKEN, type Terrain } from '../arena/terrain.ts';
import { referenced } from './layouts.ts';

export const MAX_GUNS = 16;
export const MAX_BRANCHES = 100;

/** What others can tell about a player by looking. */
export interface PlayerLook {
  shielded: boolean;
  gun: number;
  branch: number;
}

export const packPlayerLook = ({ shielded, gun, branch }: PlayerLook): number =>
  (branch * MAX_GUNS + gun) * 2 + (shielded ? 1 : 0);

export const unpackPlayerLook = (look: number): PlayerLook => ({
  shielded: (look & 1) === 1,
  gun: (look >> 1) % MAX_GUNS,
  branch: Math.floor((look >> 1) / MAX_GUNS),
});

export interface ZombieLook {
  breed: number;
  chasing: boolean;
}

export const packZombieLook = (breed: number, chasing: boolean): number => breed * 2 + (chasing ? 1 : 0);

export const unpackZombieLook = (look: number): ZombieLook => ({ breed: look >> 1, chasing: (look & 1) === 1 });

const WEARS = BROKEN + 1;

/** A crate is sent only while it is damaged. `id` is that of its obstacle. */
export const packCrateLook = (id: number, wear: number): number => id * WEARS + wear;

/** Both sides call this as a crate is sent or taken back, so that they predict on the same terrain. */
export function showCrate({ obstacles, wear }: Terrain, look: number, isInView: boolean): void {
  wear[referenced(obstacles, Math.floor(look / WEARS)).id] = isInView ? look % WEARS : 0;
}
