import { stepSupplyDrops } from '../entities/supply.ts';
import { scoreKills } from '../match/tallies.ts';
import type { Mode } from '../world/world.ts';
import { createWanderer, stepWanderer, type Wanderer } from '../zombies/bosses.ts';
import { replenishZombies } from '../zombies/population.ts';
import { createSwarm, type Swarm, stepSwarm, swarmStatus } from '../zombies/swarm.ts';

export interface Roamers {
  swarm: Swarm;
  wanderer: Wanderer;
}

/** Everyone for themselves, among a steady number of zombies. Other modes can start from it. */
export const freeForAll: Mode<Roamers> = {
  id: 'ffa',
  sides: 'solo',
  isEndless: true,
  hasOutposts: true,
  respawns: true,
  droppedShare: 0.5,
  start: (world) => ({ swarm: createSwarm(), wanderer: createWanderer(world) }),
  step(world, { swarm, wanderer }) {
    replenishZombies(world);
    stepSwarm(world, swarm);
    stepWanderer(world, wanderer);
    stepSupplyDrops(world);
    if (world.round) scoreKills(world);
  },
  status: (_, { swarm }) => swarmStatus(swarm),
};
