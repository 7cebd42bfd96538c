import {
  between,
  breedOf,
  clamp,
  distance,
  isClearBetween,
  isLeap,
  type Phase,
  type Point,
  secondsToTicks,
  shortestTurn,
  TICK_RATE,
  toSteps,
  walk,
  ZOMBIE_PASSES,
} from '@guncircle/shared';
import { isFromPresentLife } from '../combat/wounds.ts';
import { followRoute } from '../navigation/route.ts';
import type { Player, Zombie } from '../world/entity-types.ts';
import { resetHistory } from '../world/history.ts';
import { isBeginner, isHiddenFrom, isUntouchable } from '../world/sight.ts';
import type { World } from '../world/world.ts';
import { chooseAttack } from './attacks.ts';

const THINK_TICKS = 12;
export const HEARING = 600;
/** A chase goes on to this many times the distance at which it began. */
const PERSISTENCE = 1.7;
const WANDER_PACE = 0.35;
const WANDER_DISTANCE = 350;
const ARRIVED = 70;
const ERRAND_TICKS = secondsToTicks(6);
const MAX_TURN = 0.12;

export function moveZombie(world: World, zombie: Zombie): void {
  if ((world.tick + zombie.id) % THINK_TICKS === 0 && zombie.attack < 0) think(world, zombie);
  const { heading, phase } = zombie;
  const breed = breedOf(world.rules, zombie);
  const pace =
    world.tick <= zombie.busyUntil ? 0 : zombie.pace * (phase > 0 ? (breed.phases[phase - 1] as Phase).speed : 1);
  const speed = (breed.speed / TICK_RATE) * pace;
  const from = { x: zombie.x, y: zombie.y };
  walk(zombie, zombie.radius, toSteps(heading), speed, world.terrain, passesIn(world));
  if (isLeap(from, zombie)) resetHistory(zombie.history, zombie);
  if (speed > 0) zombie.facing += clamp(shortestTurn(zombie.facing, heading), -MAX_TURN, MAX_TURN);
}

/** Sends a zombie to where a player is now, as if it had heard them. */
export function alert(world: World, zombie: Zombie, { x, y }: Point): void {
  zombie.goal = { x, y };
  zombie.goalUntil = world.tick + ERRAND_TICKS;
  zombie.urgent = true;
}

function think(world: World, zombie: Zombie): void {
  sense(world, zombie);
  if (zombie.prey && zombie.readyAt.length > 0) chooseAttack(world, zombie, zombie.prey);
  if (!zombie.prey && world.tick >= zombie.goalUntil) wander(world, zombie);
  const goal = zombie.prey ?? zombie.goal;
  if (!goal || (!zombie.prey && distance(zombie, goal) < ARRIVED)) {
    zombie.pace = 0;
    return;
  }
  zombie.pace = zombie.prey || zombie.urgent ? 1 : WANDER_PACE;
  zombie.heading = followRoute(zombie.route, world, zombie, goal, passesIn(world));
}

function sense(world: World, zombie: Zombie): void {
  const { notice, boss } = breedOf(world.rules, zombie);
  const chased = zombie.prey;
  zombie.prey = null;
  let nearest = Infinity;
  let loudest: Player | null = null;
  for (const player of world.playerGrid.near(zombie.x, zombie.y, Math.max(HEARING, notice * PERSISTENCE))) {
    if (!player.alive || isUntouchable(player) || (boss && overlooks(zombie, player))) continue;
    if (player.bot && world.mode.isPractice) continue;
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
  if (loudest && !zombie.inPack) alert(world, zombie, loudest);
}

/** A boss that wanders leaves beginners alone, until they shoot it. */
const overlooks = (boss: Zombie, player: Player): boolean =>
  !boss.inPack && isBeginner(player) && !boss.wounds.some((wound) => wound.by === player && isFromPresentLife(wound));

function wander(world: World, zombie: Zombie): void {
  const { random, terrain } = world;
  const nearby = (value: number): number =>
    clamp(value + between(random, -WANDER_DISTANCE, WANDER_DISTANCE), 60, terrain.size - 60);
  const goal = { x: nearby(zombie.x), y: nearby(zombie.y) };
  // It only wanders in straight lines, which saves searching for a path.
  const open = isClearBetween(terrain, zombie, goal, zombie.radius - 4);
  zombie.goal = open ? goal : null;
  zombie.goalUntil = world.tick + (open ? ERRAND_TICKS : 0);
  zombie.urgent = false;
}

const passesIn = ({ mode, modeState }: World): number => mode.passes?.(modeState) ?? ZOMBIE_PASSES;
