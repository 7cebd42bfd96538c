import { areAllies, distance, maxHp, newLife, PLAYER_RADIUS, type Point, pick, zoneAt } from '@guncircle/shared';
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

/** Begins a life. `near` outranks the mode's choice and the map's spawn points. */
export function spawn(world: World, player: Player, near?: Point): void {
  spawnAt(world, player, findSpawnPoint(world, player, near ?? world.mode.homeOf?.(world, player)));
  giveHeadStart(world, player);
  player.hp = player.maxHp = maxHp(world.rules, player);
}

export function spawnAt(world: World, player: Player, { x, y }: Point): void {
  Object.assign(player, newLife(world.rules, x, y, Math.floor(world.random() * 2 ** 24), player.doors));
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

/** A round begins at a team's own points. Later lives may also begin at those of no team. */
function spawnsFor({ map, round, tick }: World, newcomer: Player): Point[] {
  const own = map.spawns.filter(({ team }) => team === newcomer.team);
  if (own.length > 0 && round && tick <= round.startsAt) return own;
  return [...own, ...map.spawns.filter(({ team }) => team === undefined)];
}

function findSpawnPoint(world: World, newcomer: Player, near?: Point): Point {
  const spawns = near ? [] : spawnsFor(world, newcomer);
  let best = { x: 0, y: 0 };
  let bestRoom = -1;
  for (let attempt = 0; attempt < POSITIONS_TRIED; attempt++) {
    const point =
      spawns.length > 0 ? (pick(world.random, spawns) as Point) : randomOpenPoint(world.terrain, world.random, near);
    let room = LONELY_DISTANCE;
    for (const player of world.playerGrid.near(point.x, point.y, LONELY_DISTANCE))
      if (player.alive && !areAllies(player, newcomer)) room = Math.min(room, distance(point, player));
    for (const body of world.bodyGrid.near(point.x, point.y, SAFE_DISTANCE / ZOMBIE_DISCOUNT)) {
      const gap = distance(point, body) * ZOMBIE_DISCOUNT;
      const least = isAllyOf(newcomer, body) ? 2 * PLAYER_RADIUS * ZOMBIE_DISCOUNT : SAFE_DISTANCE;
      if (body.alive && gap < least) room = Math.min(room, gap);
    }
    if (room >= SAFE_DISTANCE && room < LONELY_DISTANCE) return point;
    if (room > bestRoom) {
      best = point;
      bestRoom = room;
    }
  }
  return best;
}
