import type { Mode } from '../world/world.ts';
import { replenishZombies } from '../zombies/population.ts';
import { createSwarm, type Swarm, stepSwarm, swarmStatus } from '../zombies/swarm.ts';

/** Everyone for themselves and for ever, among a steady number of zombies. Other modes can start from it. */
export const freeForAll: Mode<{ swarm: Swarm }> = {
  id: 'ffa',
  hasOutposts: true,
  respawns: true,
  droppedShare: 0.5,
  start: () => ({ swarm: createSwarm() }),
  step(world, { swarm }) {
    replenishZombies(world);
    stepSwarm(world, swarm);
  },
  // An arena that has emptied keeps its bots' levels, and its broken crates.
  continueInPlace() {},
  status: (_, { swarm }) => swarmStatus(swarm),
};
