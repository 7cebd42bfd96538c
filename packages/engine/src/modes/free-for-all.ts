import { stepSupplyDrops } from '../entities/supply.ts';
import type { Mode } from '../world/world.ts';
import { createWanderer, stepWanderer, type Wanderer } from '../zombies/bosses.ts';
import { replenishZombies } from '../zombies/population.ts';
import { createSwarm, type Swarm, stepSwarm, swarmStatus } from '../zombies/swarm.ts';

export interface Roamers {
  swarm: Swarm;
  wanderer: Wanderer;
}

/** Everyone for themselves and for ever, among a steady number of zombies. Other modes can start from it. */
export const freeForAll: Mode<Roamers> = {
  id: 'ffa',
  hasOutposts: true,
  respawns: true,
  droppedShare: 0.5,
  start: (world) => ({ swarm: createSwarm(), wanderer: createWanderer(world) }),
  step(world, { swarm, wanderer }) {
    replenishZombies(world);
    stepSwarm(world, swarm);
    stepWanderer(world, wanderer);
    stepSupplyDrops(world);
  },
  // An arena that has emptied keeps its bots' levels, and its broken crates.
  continueInPlace() {},
  status: (_, { swarm }) => swarmStatus(swarm),
};
