import {
  areAllies,
  clamp,
  distance,
  type Marker,
  magazineSize,
  markerAt,
  maxHp,
  type Point,
  REVIVE_DISTANCE,
  secondsToTicks,
} from '@guncircle/shared';
import { spawnAt } from '../players/spawning.ts';
import type { Gains, Player } from '../world/entity-types.ts';
import type { World } from '../world/world.ts';

export const REVIVE_TICKS = secondsToTicks(2.5);
/** Progress drains at this share of the rate at which it builds, so that one can step out to dodge. */
const DRAIN = 0.25;
const REVIVED_HEALTH = 0.5;

interface Downed {
  player: Player;
  gains: Gains;
  /** How long an ally has stood by. */
  ticks: number;
}

/** Players who are down keep all that they have gained, and get up when an ally stands by them. */
export interface Revival {
  down: Downed[];
}

export const createRevival = (): Revival => ({ down: [] });

export const fallenMarkers = ({ down }: Revival, team: number): Marker[] =>
  down
    .filter(({ player }) => player.team === team)
    .map(({ player, ticks }) => markerAt('fallen', player, { id: player.id, progress: ticks / REVIVE_TICKS }));

export function nearest<T extends Point>(to: Point, candidates: T[]): T | undefined {
  let best: T | undefined;
  for (const other of candidates) if (!best || distance(to, other) < distance(to, best)) best = other;
  return best;
}

/** The fallen ally to whom this is the nearest bot. */
export function rescueFor({ players }: World, { down }: Revival, bot: Player): Player | undefined {
  if (down.length === 0) return undefined;
  const bots = players.filter((player) => player.bot && player.alive && areAllies(player, bot));
  return down.find(({ player }) => areAllies(player, bot) && nearest(player, bots) === bot)?.player;
}

export function stepRevival(world: World, revival: Revival): void {
  const { players } = world;
  for (const event of world.events) {
    if (event.type !== 'death') continue;
    revival.down.push({ player: event.victim, gains: event.gains, ticks: 0 });
    Object.assign(event.victim, event.gains);
  }
  revival.down = revival.down.filter(({ player }) => players.includes(player));
  for (const downed of revival.down) {
    const { player } = downed;
    const helper = players.find((it) => it.alive && areAllies(it, player) && distance(it, player) <= REVIVE_DISTANCE);
    downed.ticks = clamp(downed.ticks + (helper ? 1 : -DRAIN), 0, REVIVE_TICKS);
    if (!helper || downed.ticks < REVIVE_TICKS) continue;
    raise(world, downed);
    world.events.push({ type: 'revive', helper });
  }
  revival.down = revival.down.filter(({ player }) => !player.alive);
}

/** Gets up, at a position, all who have been down since a tick. */
export function rallyAt(world: World, revival: Revival, at: Point, since: number): void {
  for (const downed of revival.down) if (downed.player.diedAt <= since) raise(world, downed, at);
  revival.down = revival.down.filter(({ player }) => !player.alive);
}

export function reviveAll(world: World, revival: Revival): void {
  for (const downed of revival.down.splice(0)) raise(world, downed);
}

function raise(world: World, { player, gains }: Downed, at: Point = player): void {
  spawnAt(world, player, at);
  Object.assign(player, gains);
  player.ammo = world.rules.guns.map((gun) => magazineSize(world.rules, player, gun));
  player.maxHp = maxHp(world.rules, player);
  player.hp = player.maxHp * REVIVED_HEALTH;
}
