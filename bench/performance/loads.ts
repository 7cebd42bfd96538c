import type { ModeId } from '@guncircle/shared';
import { type Network, PERFECT } from '../simulation/delay-line.ts';
import { Simulation } from '../simulation/simulation.ts';

export interface Load {
  arenaSize: number;
  players: number;
  zombies: number;
  mode?: ModeId;
  /** Of a Horde, which then begins at once. */
  wave?: number;
}

export const BUSY: Load = { arenaSize: 4000, players: 50, zombies: 40 };
export const PILE_UP: Load = { ...BUSY, arenaSize: 1000 };
export const TEN_TIMES: Load = { arenaSize: Math.round(4000 * Math.sqrt(10)), players: 500, zombies: 400 };

export function simulate(load: Load, network: Network = PERFECT): Simulation {
  const simulation = new Simulation(load);
  if (load.wave) Object.assign(simulation.world.mode, { wave: load.wave, until: 0 });
  for (let joined = 0; joined < load.players; joined++) simulation.joinScripted(network);
  return simulation;
}
