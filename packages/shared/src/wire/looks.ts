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
