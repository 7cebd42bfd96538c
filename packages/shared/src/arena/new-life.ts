import type { Rules } from './branch-system.ts';
import { secondsToTicks } from './constants.ts';
import { magazineSize } from './gun-system.ts';
import { blankState, type PlayerState } from './player.ts';

export function newLife(rules: Rules, x: number, y: number, seed: number, doors: number = 0): PlayerState {
  const state = Object.assign(blankState(rules.guns.length), {
    x,
    y,
    alive: true,
    shielded: true,
    seed,
    level: 1,
    gun: rules.classes[0]?.guns[0] ?? 0,
    doors,
  });
  for (const [index, gun] of rules.guns.entries()) state.ammo[index] = magazineSize(rules, state, gun);
  return state;
}

export const respawnTicks = ({ arena }: Rules): number => secondsToTicks(arena.player.respawn);
