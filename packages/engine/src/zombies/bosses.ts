import { breedOf, type Marker, markerAt, type Point, secondsToTicks } from '@guncircle/shared';
import type { Zombie } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';
import { bringZombie } from './population.ts';

/** A marker is sent to everyone whenever it changes, so it is coarse. */
const MARKER_GRAIN = 64;
const HEALTH_STEPS = 50;

export const coarsely = ({ x, y }: Point): Point => ({
  x: Math.floor(x / MARKER_GRAIN) * MARKER_GRAIN + MARKER_GRAIN / 2,
  y: Math.floor(y / MARKER_GRAIN) * MARKER_GRAIN + MARKER_GRAIN / 2,
});

const isBoss = (world: World, zombie: Zombie): boolean => breedOf(world.rules, zombie).boss;

export const bossMarkers = (world: World): Marker[] =>
  world.zombies
    .filter((zombie) => isBoss(world, zombie))
    .map((boss) => {
      const progress = Math.ceil((HEALTH_STEPS * Math.max(0, boss.hp)) / boss.maxHp) / HEALTH_STEPS;
      return markerAt('boss', coarsely(boss), { id: boss.breed, progress });
    });

/** The content's bosses come in turn, and `turn` counts from 0. Null if it has none. */
export function bringBoss(world: World, turn: number): Zombie | null {
  const bosses = world.rules.zombies.flatMap(({ boss }, breed) => (boss ? breed : []));
  return bosses.length > 0 ? bringZombie(world, bosses[turn % bosses.length]) : null;
}

/** The boss that now and then wanders an endless arena. */
export interface Wanderer {
  zombie: Zombie | null;
  /** The tick at which it came, or at which the last one went. */
  since: number;
  turn: number;
}

export const createWanderer = ({ tick }: World): Wanderer => ({ zombie: null, since: tick, turn: 0 });

export function stepWanderer(world: World, wanderer: Wanderer): void {
  const { every, stays } = world.rules.arena.boss;
  const { zombie, since } = wanderer;
  if (!zombie) {
    if (every === 0 || world.zombieQuota === 0 || world.tick < since + secondsToTicks(every)) return;
    Object.assign(wanderer, { zombie: bringBoss(world, wanderer.turn++), since: world.tick });
    return;
  }
  // It never leaves in the middle of a fight.
  const isFought = zombie.prey !== null || zombie.wounds.some(({ at }) => world.tick < at + secondsToTicks(10));
  if (world.tick >= since + secondsToTicks(stays) && !isFought) zombie.alive = false;
  if (!zombie.alive) Object.assign(wanderer, { zombie: null, since: world.tick });
}
