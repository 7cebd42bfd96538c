import {
  areAllies,
  between,
  contains,
  distance,
  maxHp,
  NO_TEAM,
  newLife,
  PLAYER_RADIUS,
  type Point,
  type Random,
  WATCHER_ID,
  zoneAt,
} from '@guncircle/shared';
import { killPlayer } from './damage.ts';
import { History } from './history.ts';
import { InputQueue } from './input-queue.ts';
import { uniqueName } from './names.ts';
import { isAllyOf } from './sight.ts';
import type { Player, World } from './world.ts';

export const SPAWN_EDGE_GAP = 150;
export const SPAWN_COVER_GAP = 70;
/** The best place has its nearest enemy between these two: safe, but not lonely. */
export const SAFE_DISTANCE = 700;
const LONELY_DISTANCE = 1600;
/** A zombie has no gun, so it counts as this many times as far away. */
const ZOMBIE_DISCOUNT = 1.6;
/** Far enough to reach the lane round an outpost from any character in it. */
const NEARBY = 340;
const NEARBY_TRIES = 500;
const PLACES_TRIED = 24;
/** Ids go round slowly, so that one is not given again while news of its last owner is on the way. */
const MAX_PLAYER_ID = 1000;
const LONG_AGO = -1_000_000;

export function addPlayer(world: World, name: string, bot: boolean = false, near?: Point): Player {
  do world.lastPlayerId = (world.lastPlayerId % MAX_PLAYER_ID) + 1;
  while (world.players.some(({ id }) => id === world.lastPlayerId));
  const taken = world.players.map((other) => other.name);
  const player = createPlayer(world, world.lastPlayerId, uniqueName(name, taken), bot);
  player.team = world.mode.teamFor(world, bot);
  spawn(world, player, near);
  world.players.push(player);
  return player;
}

export function createWatcher(world: World): Player {
  const middle = world.terrain.size / 2;
  return Object.assign(createPlayer(world, WATCHER_ID, '', false), { alive: false, x: middle, y: middle });
}

function createPlayer(world: World, id: number, name: string, bot: boolean): Player {
  return {
    type: 'player',
    id,
    name,
    bot,
    team: NO_TEAM,
    radius: PLAYER_RADIUS,
    history: new History(),
    inputs: new InputQueue(),
    hp: 0,
    xp: 0,
    rank: 0,
    kills: 0,
    coins: 0,
    unsavedCoins: 0,
    hasProfile: false,
    combo: 0,
    comboEndsAt: 0,
    medkits: 0,
    looted: 0,
    maxHp: 0,
    cover: undefined,
    sheltered: false,
    zombieKills: 0,
    shelteredAt: LONG_AGO,
    spawnedAt: LONG_AGO,
    firedAt: LONG_AGO,
    hurtAt: LONG_AGO,
    diedAt: LONG_AGO,
    lastAttacker: null,
    lastAttackTeam: NO_TEAM,
    death: null,
    killer: null,
    ...newLife(world.rules, 0, 0, 0),
  };
}

/** Leaving counts as dying, and whoever was winning the fight gets the kill. */
export function removePlayer(world: World, player: Player): void {
  const inFight = player.hp < player.maxHp && world.tick - player.hurtAt < 300;
  if (player.alive) killPlayer(world, player, inFight ? player.lastAttacker : null, player.lastAttackTeam);
  world.players = world.players.filter((other) => other !== player);
}

export function spawn(world: World, player: Player, near?: Point): void {
  spawnAt(world, player, findSpawnPoint(world, player, near ?? world.mode.homeOf(world, player)));
}

export function spawnAt(world: World, player: Player, { x, y }: Point): void {
  Object.assign(player, newLife(world.rules, x, y, Math.floor(world.random() * 2 ** 24), player.doors));
  player.maxHp = maxHp(world.rules, player);
  player.hp = player.maxHp;
  player.cover = zoneAt(world.terrain, player, 'cover');
  player.killer = null;
  player.death = null;
  player.spawnedAt = world.tick;
  player.history.reset(player);
  world.bodyGrid.add(player, player);
  world.playerGrid.add(player, player);
}

/** A random place clear of the arena's edges, of anything solid and of cover. */
export function randomOpenPoint(world: World, near?: Point, random: Random = world.random): Point {
  const { terrain } = world;
  const along = (centre: number | undefined): number => {
    const [low, high] = centre === undefined ? [0, Infinity] : [centre - NEARBY, centre + NEARBY];
    return Math.round(between(random, Math.max(low, SPAWN_EDGE_GAP), Math.min(high, terrain.size - SPAWN_EDGE_GAP)));
  };
  for (let attempt = 0; ; attempt++) {
    // Someone in a corner may have no open ground nearby.
    const centre = attempt < NEARBY_TRIES ? near : undefined;
    const point = { x: along(centre?.x), y: along(centre?.y) };
    const obstacles = terrain.grid.near(point, SPAWN_COVER_GAP);
    if (!obstacles.some((obstacle) => obstacle.kind !== 'slow' && contains(obstacle, point, SPAWN_COVER_GAP)))
      return point;
  }
}

function findSpawnPoint(world: World, newcomer: Player, near?: Point): Point {
  let best = { x: 0, y: 0 };
  let bestRoom = -1;
  for (let attempt = 0; attempt < PLACES_TRIED; attempt++) {
    const point = randomOpenPoint(world, near);
    let room = LONELY_DISTANCE;
    for (const player of world.playerGrid.near(point, LONELY_DISTANCE))
      if (player.alive && !areAllies(player, newcomer)) room = Math.min(room, distance(point, player));
    for (const body of world.bodyGrid.near(point, SAFE_DISTANCE / ZOMBIE_DISCOUNT)) {
      const gap = distance(point, body) * ZOMBIE_DISCOUNT;
      if (body.alive && gap < SAFE_DISTANCE && !isAllyOf(newcomer, body)) room = Math.min(room, gap);
    }
    if (room >= SAFE_DISTANCE && room < LONELY_DISTANCE) return point;
    if (room > bestRoom) {
      best = point;
      bestRoom = room;
    }
  }
  return best;
}
