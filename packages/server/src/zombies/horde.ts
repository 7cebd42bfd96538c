import { between, distance, type Point, secondsToTicks } from '@guncircle/shared';
import { isUntouchable } from '../arena/sight.ts';
import { randomOpenPoint } from '../arena/spawning.ts';
import type { Player, World } from '../arena/world.ts';
import { alert } from './behaviour.ts';

export const CALM_SECONDS = [80, 140] as const;
export const GATHER_TICKS = secondsToTicks(14);
export const HUNT_TICKS = secondsToTicks(25);
const SHARE_SUMMONED = 0.35;
/** With fewer zombies than this answering, there is no horde. */
const SMALLEST_HORDE = 3;
/** A horde hunts people who are past their first class choice before anyone else. */
const SEASONED_LEVEL = 5;
const ORDER_TICKS = secondsToTicks(1);

export interface Horde {
  phase: 'calm' | 'gathering' | 'hunting';
  /** The tick at which the phase ends. 0 before the first has begun. */
  until: number;
  /** Where it gathers. A random place, so that announcing it gives nobody away. */
  rally: Point;
}

export function stepHorde(world: World): void {
  if (world.tick % ORDER_TICKS !== 0) return;
  const { horde } = world;
  if (world.tick >= horde.until) nextPhase(world);
  if (horde.phase === 'calm') return;
  const members = world.zombies.filter((zombie) => zombie.inHorde);
  const goal = horde.phase === 'hunting' && members[0] ? chooseQuarry(world, members[0]) : horde.rally;
  if (members.length === 0) calm(world);
  else if (goal) for (const zombie of members) alert(world, zombie, goal);
}

function nextPhase(world: World): void {
  const { horde, zombies, tick } = world;
  const size = Math.round(zombies.length * SHARE_SUMMONED);
  if (horde.phase === 'gathering') {
    Object.assign(horde, { phase: 'hunting', until: tick + HUNT_TICKS });
  } else if (horde.phase === 'calm' && horde.until > 0 && size >= SMALLEST_HORDE) {
    const rally = randomOpenPoint(world);
    Object.assign(horde, { phase: 'gathering', until: tick + GATHER_TICKS, rally });
    const nearestFirst = zombies.toSorted((a, b) => distance(a, rally) - distance(b, rally));
    for (const zombie of nearestFirst.slice(0, size)) zombie.inHorde = true;
  } else calm(world);
}

function calm(world: World): void {
  Object.assign(world.horde, {
    phase: 'calm',
    until: world.tick + secondsToTicks(between(world.random, ...CALM_SECONDS)),
  });
  for (const zombie of world.zombies) zombie.inHorde = false;
}

function chooseQuarry(world: World, from: Point): Player | undefined {
  const cost = (player: Player): number => {
    const rank = player.bot ? 1 : player.level >= SEASONED_LEVEL ? 0 : 2;
    return rank * world.terrain.size + distance(from, player);
  };
  const inTheOpen = world.players.filter((player) => player.alive && !isUntouchable(player) && !player.cover);
  return inTheOpen.sort((a, b) => cost(a) - cost(b))[0];
}
