import { type MatchRules, pick, TICK_RATE } from '@guncircle/shared';
import { type Network, PERFECT } from '../virtual-room/delay-line.ts';
import { addZombie, adjustMode, equip } from '../virtual-room/staging.ts';
import { VirtualRoom } from '../virtual-room/virtual-room.ts';

export interface Load {
  arenaSize: number;
  players: number;
  zombies: number;
  mode?: string;
  matchRules?: Partial<MatchRules>;
  /** Of a Horde, which then begins at once. */
  wave?: number;
  /** Every life is in a final class, and a boss and a supply drop are always about. */
  isLate?: boolean;
}

export const BUSY: Load = { arenaSize: 4000, players: 50, zombies: 40 };
export const PILE_UP: Load = { ...BUSY, arenaSize: 1000 };
export const TEN_TIMES: Load = { arenaSize: Math.round(4000 * Math.sqrt(10)), players: 500, zombies: 400 };

export function simulate(load: Load, network: Network = PERFECT): VirtualRoom {
  const room = new VirtualRoom(load);
  if (load.wave) adjustMode(room, { wave: load.wave, until: 0 });
  for (let joined = 0; joined < load.players; joined++) room.joinScripted(network);
  if (load.isLate) room.beforeTick = () => keepLate(room);
  return room;
}

function keepLate(room: VirtualRoom): void {
  const { rules, players, zombies, entities, tick, terrain } = room.world;
  const finals = rules.classes.flatMap(({ branch, children }) => (branch && children.length === 0 ? branch.id : []));
  for (const player of players)
    if (player.alive && player.branch === 0) equip(room, player, pick(room.random, finals) as string);
  if (tick % TICK_RATE !== 0) return;
  const middle = { x: terrain.size / 2, y: terrain.size / 2 };
  const bosses = rules.zombies.flatMap(({ boss }, breed) => (boss ? breed : []));
  if (!zombies.some(({ breed }) => bosses.includes(breed)))
    addZombie(room, pick(room.random, bosses) as number, middle);
  const supply = Math.floor(room.random() * rules.supplies.length);
  if (entities.supply?.length === 0) room.simulation.apply({ type: 'dropSupply', supply, ...middle });
}
