import { STATS } from '../content/types.ts';
import type { Rules } from './branch-system.ts';
import { magazineSize } from './gun-system.ts';
import type { PlayerState } from './player.ts';

export function newLife(rules: Rules, x: number, y: number, seed: number, doors: number = 0): PlayerState {
  const state: PlayerState = {
    x,
    y,
    vx: 0,
    vy: 0,
    alive: true,
    shielded: true,
    aim: 0,
    recoil: 0,
    gun: 0,
    cooldown: 0,
    reloading: 0,
    ammo: [],
    seed,
    shots: 0,
    level: 1,
    ranks: STATS.map(() => 0),
    branch: 0,
    fighting: 0,
    doors,
  };
  state.ammo = rules.guns.map((gun) => magazineSize(rules, state, gun));
  return state;
}
