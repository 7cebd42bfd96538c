import { type Network, PERFECT } from '../virtual-room/delay-line.ts';
import { adjustMode } from '../virtual-room/staging.ts';
import { VirtualRoom } from '../virtual-room/virtual-room.ts';

export interface Load {
  arenaSize: number;
  players: number;
  zombies: number;
  mode?: string;
  /** Of a Horde, which then begins at once. */
  wave?: number;
}

export const BUSY: Load = { arenaSize: 4000, players: 50, zombies: 40 };
export const PILE_UP: Load = { ...BUSY, arenaSize: 1000 };
export const TEN_TIMES: Load = { arenaSize: Math.round(4000 * Math.sqrt(10)), players: 500, zombies: 400 };

export function simulate(load: Load, network: Network = PERFECT): VirtualRoom {
  const room = new VirtualRoom(load);
  if (load.wave) adjustMode(room, { wave: load.wave, until: 0 });
  for (let joined = 0; joined < load.players; joined++) room.joinScripted(network);
  return room;
}
