import {
  between,
  breedOf,
  distance,
  type MatchStatus,
  markerAt,
  type Point,
  type SwarmPhase,
  secondsToTicks,
} from '@guncircle/shared';
import type { Player } from '../world/entity-types.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import { isUntouchable } from '../world/sight.ts';
import type { World } from '../world/world.ts';
import { alert } from './behaviour.ts';

export const CALM_SECONDS = [80, 140] as const;
export const GATHER_TICKS = secondsToTicks(14);
export const HUNT_TICKS = secondsToTicks(25);
const SHARE_SUMMONED = 0.35;
/** With fewer zombies than this answering, there is no swarm. */
const SMALLEST_SWARM = 3;
/** A swarm hunts people who are past their first class choice before anyone else. */
const SEASONED_LEVEL = 5;
const ORDER_TICKS = secondsToTicks(1);

/** Some of an arena's zombies, which now and then gather and hunt together. */
export interface Swarm {
  phase: SwarmPhase;
  /** The tick at which the phase ends. 0 before the first has begun. */
  until: number;
  /** Where it gathers. A random position, so that announcing it gives nobody away. */
  rally: Point;
}

export const createSwarm = (): Swarm => ({ phase: 'calm', until: 0, rally: { x: 0, y: 0 } });

export const swarmStatus = ({ phase, rally }: Swarm): Pick<MatchStatus, 'swarm' | 'markers'> => ({
  swarm: phase,
  markers: phase === 'gathering' ? [markerAt('rally', rally)] : [],
});

export function stepSwarm(world: World, swarm: Swarm): void {
  if (world.tick % ORDER_TICKS !== 0) return;
  if (world.tick >= swarm.until) nextPhase(world, swarm);
  if (swarm.phase === 'calm') return;
  const members = world.zombies.filter((zombie) => zombie.inPack);
  const goal = swarm.phase === 'hunting' && members[0] ? chooseQuarry(world, members[0]) : swarm.rally;
  if (members.length === 0) calm(world, swarm);
  else if (goal) for (const zombie of members) alert(world, zombie, goal);
}

function nextPhase(world: World, swarm: Swarm): void {
  const { tick } = world;
  const zombies = world.zombies.filter((zombie) => !breedOf(world.rules, zombie).boss);
  const size = Math.round(zombies.length * SHARE_SUMMONED);
  if (swarm.phase === 'gathering') {
    Object.assign(swarm, { phase: 'hunting', until: tick + HUNT_TICKS });
  } else if (swarm.phase === 'calm' && swarm.until > 0 && size >= SMALLEST_SWARM) {
    const rally = randomOpenPoint(world, world.random);
    Object.assign(swarm, { phase: 'gathering', until: tick + GATHER_TICKS, rally });
    const nearestFirst = zombies.toSorted((a, b) => distance(a, rally) - distance(b, rally));
    for (const zombie of nearestFirst.slice(0, size)) zombie.inPack = true;
  } else calm(world, swarm);
}

function calm(world: World, swarm: Swarm): void {
  Object.assign(swarm, {
    phase: 'calm',
    until: world.tick + secondsToTicks(between(world.random, ...CALM_SECONDS)),
  });
  for (const zombie of world.zombies) zombie.inPack = false;
}

function chooseQuarry(world: World, from: Point): Player | undefined {
  const cost = (player: Player): number => {
    const rank = player.bot ? 1 : player.level >= SEASONED_LEVEL ? 0 : 2;
    return rank * world.terrain.size + distance(from, player);
  };
  const inTheOpen = world.players.filter(
    (player) => player.alive && !isUntouchable(player) && player.cover === null && !player.cloaked,
  );
  return inTheOpen.sort((a, b) => cost(a) - cost(b))[0];
}
