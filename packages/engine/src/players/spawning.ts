import {
  areAllies,
  contains,
  distance,
  isClearBetween,
  maxHp,
  newLife,
  PLAYER_RADIUS,
  type Point,
  TEAM_PASSES,
  teamPass,
  viewAround,
  zoneAt,
} from '@guncircle/shared';
import { sidesOf } from '../match/sides.ts';
import { placeBody } from '../world/entities.ts';
import type { Player } from '../world/entity-types.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import { isAllyOf } from '../world/sight.ts';
import type { World } from '../world/world.ts';
import { giveHeadStart } from './growth.ts';

/** The best position has its nearest enemy between these two: safe, but not lonely. */
export const SAFE_DISTANCE = 700;
const LONELY_DISTANCE = 1600;
/** A zombie has no gun, so it counts as this many times as far away. */
const ZOMBIE_DISCOUNT = 1.6;
const POSITIONS_TRIED = 24;

/** With every spawn in sight or this near to an enemy, one who has no team begins somewhere else. */
const CRAMPED = 300;

/** Begins a life. `near` outranks the mode's choice and the map's spawn points. */
export function spawn(world: World, player: Player, near?: Point): void {
  const { mode, modeState } = world;
  spawnAt(
    world,
    player,
    mode.startOf?.(world, modeState) ?? findSpawnPoint(world, player, near ?? mode.homeOf?.(world, player)),
  );
  giveHeadStart(world, player);
  player.hp = player.maxHp = maxHp(world.rules, player);
}

export function spawnAt(world: World, player: Player, { x, y }: Point): void {
  Object.assign(player, newLife(world.rules, x, y, Math.floor(world.random() * 2 ** 24), doorsFor(world, player)));
  player.maxHp = maxHp(world.rules, player);
  player.hp = player.maxHp;
  player.cover = zoneAt(world.terrain, player, 'cover')?.id ?? null;
  player.killer = null;
  Object.assign(player, { cloaked: false, scanRadius: 0, burn: null, wounds: [], rammed: [], lastMeans: 0 });
  player.death = null;
  player.spawnedAt = world.tick;
  if (world.round) player.frozen = Math.max(0, world.round.startsAt - world.tick, world.round.shownUntil - world.tick);
  placeBody(world, player, player);
}

/** Without teams, the doors of teams open for everyone. */
function doorsFor(world: World, { profileDoors: own, team }: Player): number {
  if (world.mode.passes) return world.mode.passes(world.modeState);
  if (!world.map.obstacles.some((obstacle) => obstacle.team > 0)) return own;
  return own | (sidesOf(world) === 'teams' ? teamPass(team) : TEAM_PASSES);
}

/** A round begins at a team's own points. Later lives may also begin at those of no team. */
function spawnsFor(world: World, newcomer: Player): Point[] {
  const { map, round, tick } = world;
  if (sidesOf(world) !== 'teams') return map.spawns;
  const own = map.spawns.filter(({ team }) => team === newcomer.team);
  if (own.length > 0 && round && tick <= round.startsAt) return own;
  return [...own, ...map.spawns.filter(({ team }) => team === undefined)];
}

/** How good a position is: how far off the nearest danger is, and far less if an enemy has it in sight. */
function safetyOf(world: World, newcomer: Player, point: Point): number {
  const { terrain } = world;
  let room = LONELY_DISTANCE;
  let isSeen = false;
  for (const player of world.playerGrid.near(point.x, point.y, LONELY_DISTANCE)) {
    if (!player.alive || player === newcomer || areAllies(player, newcomer)) continue;
    room = Math.min(room, distance(point, player));
    isSeen ||= contains(viewAround(player, terrain.size), point) && isClearBetween(terrain, player, point);
  }
  for (const body of world.bodyGrid.near(point.x, point.y, SAFE_DISTANCE / ZOMBIE_DISCOUNT)) {
    const gap = distance(point, body) * ZOMBIE_DISCOUNT;
    const least = isAllyOf(newcomer, body) ? 2 * PLAYER_RADIUS * ZOMBIE_DISCOUNT : SAFE_DISTANCE;
    if (body.alive && body !== newcomer && gap < least) room = Math.min(room, gap);
  }
  return isSeen ? (room * CRAMPED) / LONELY_DISTANCE : room;
}

function findSpawnPoint(world: World, newcomer: Player, near?: Point): Point {
  const spawns = near ? [] : [...spawnsFor(world, newcomer)];
  const mayStray = spawns.length === 0 || sidesOf(world) !== 'teams';
  const listed = Math.min(spawns.length, POSITIONS_TRIED);
  let best = { x: 0, y: 0 };
  let bestSafety = -1;
  for (let attempt = 0; attempt < listed + (mayStray ? POSITIONS_TRIED : 0); attempt++) {
    if (attempt === listed && bestSafety >= CRAMPED) break;
    const [spawn] = attempt < listed ? spawns.splice(Math.floor(world.random() * spawns.length), 1) : [];
    const point = spawn ?? randomOpenPoint(world, world.random, near);
    const safety = safetyOf(world, newcomer, point);
    if (safety >= SAFE_DISTANCE && safety < LONELY_DISTANCE) return point;
    if (safety > bestSafety) {
      best = point;
      bestSafety = safety;
    }
  }
  return best;
}
