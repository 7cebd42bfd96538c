import type { Rules } from './branch-system.ts';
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
    doors,
  });
  for (const [index, gun] of rules.guns.entries()) state.ammo[index] = magazineSize(rules, state, gun);
  return state;
}
