import {
  angleTo,
  between,
  clamp,
  cos,
  distance,
  isClearBetween,
  moveCircle,
  type Point,
  secondsToTicks,
  shortestTurn,
  sin,
  TICK_RATE,
  ZOMBIE_PASSES,
  zombieKindOf,
} from '@guncircle/shared';
import { isHiddenFrom, isUntouchable } from '../arena/sight.ts';
import type { Player, World, Zombie } from '../arena/world.ts';

const THINK_TICKS = 12;
export const HEARING = 600;
/** A chase goes on to this many times the distance at which it began. */
const PERSISTENCE = 1.7;
const WANDER_PACE = 0.35;
const WANDER_DISTANCE = 350;
const ARRIVED = 70;
const ERRAND_TICKS = secondsToTicks(6);
const MAX_TURN = 0.12;

export function stepZombies(world: World): void {
  for (const zombie of world.zombies) {
    if ((world.tick + zombie.id) % THINK_TICKS === 0) think(world, zombie);
    const speed = (zombieKindOf(world.rules, zombie).speed / TICK_RATE) * zombie.pace;
    moveCircle(
      zombie,
      zombie.radius,
      cos(zombie.heading) * speed,
      sin(zombie.heading) * speed,
      world.terrain,
      ZOMBIE_PASSES,
    );
    if (speed > 0) zombie.facing += clamp(shortestTurn(zombie.facing, zombie.heading), -MAX_TURN, MAX_TURN);
  }
}

/** Sends a zombie to where a player is now, as if it had heard them. */
export function alert(world: World, zombie: Zombie, { x, y }: Point): void {
  zombie.goal = { x, y };
  zombie.goalUntil = world.tick + ERRAND_TICKS;
  zombie.urgent = true;
}

/** For a zombie that is touching the player. */
export function tryBite(world: World, zombie: Zombie, player: Player): void {
  if (isUntouchable(player) || world.tick < zombie.canBiteAt) return;
  const { damage, biteCooldown } = zombieKindOf(world.rules, zombie);
  zombie.canBiteAt = world.tick + secondsToTicks(biteCooldown);
  world.blows.push({ victim: player, attacker: zombie, damage, from: angleTo(player, zombie), bullet: null });
}

function think(world: World, zombie: Zombie): void {
  sense(world, zombie);
  if (!zombie.prey && world.tick >= zombie.goalUntil) wander(world, zombie);
  const goal = zombie.prey ?? zombie.goal;
  if (!goal || (!zombie.prey && distance(zombie, goal) < ARRIVED)) {
    zombie.pace = 0;
    return;
  }
  zombie.pace = zombie.prey || zombie.urgent ? 1 : WANDER_PACE;
  zombie.heading = zombie.route.heading(world, zombie, goal);
}

function sense(world: World, zombie: Zombie): void {
  const { notice } = zombieKindOf(world.rules, zombie);
  const chased = zombie.prey;
  zombie.prey = null;
  let nearest = Infinity;
  let loudest: Player | null = null;
  for (const player of world.playerGrid.near(zombie, Math.max(HEARING, notice * PERSISTENCE))) {
    if (!player.alive || isUntouchable(player)) continue;
    const gap = distance(zombie, player);
    if (gap < HEARING && world.tick - player.firedAt <= THINK_TICKS && (!loudest || gap < distance(zombie, loudest)))
      loudest = player;
    if (gap >= nearest || gap > notice * (player === chased ? PERSISTENCE : 1) || isHiddenFrom(world, zombie, player))
      continue;
    // Once on a trail, it follows round corners.
    if (player !== chased && !isClearBetween(world.terrain, zombie, player)) continue;
    zombie.prey = player;
    nearest = gap;
  }
  if (loudest && !zombie.inHorde) alert(world, zombie, loudest);
}

function wander(world: World, zombie: Zombie): void {
  const { random, terrain } = world;
  const nearby = (value: number): number =>
    clamp(value + between(random, -WANDER_DISTANCE, WANDER_DISTANCE), 60, terrain.size - 60);
  const goal = { x: nearby(zombie.x), y: nearby(zombie.y) };
  // A stroll is not worth a search for the way.
  const open = isClearBetween(terrain, zombie, goal, zombie.radius - 4);
  zombie.goal = open ? goal : null;
  zombie.goalUntil = world.tick + (open ? ERRAND_TICKS : 0);
  zombie.urgent = false;
}
