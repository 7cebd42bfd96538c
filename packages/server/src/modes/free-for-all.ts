import { NO_TEAM, plainStatus } from '@guncircle/shared';
import { stepHorde } from '../zombies/horde.ts';
import { replenishZombies } from '../zombies/population.ts';
import type { Mode } from './mode.ts';

/** Everyone for themselves, among a steady number of zombies. The other modes say how they differ from it. */
export const freeForAll = (): Mode => ({
  hasOutposts: true,
  respawns: true,
  droppedShare: 0.5,
  teamFor: () => NO_TEAM,
  homeOf: () => undefined,
  dutyOf: () => null,
  step(world) {
    replenishZombies(world);
    stepHorde(world);
  },
  restart() {},
  status: () => plainStatus('ffa'),
});
