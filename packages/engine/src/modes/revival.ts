import { clamp, distance, type Marker, magazineSize, maxHp, REVIVE_DISTANCE, secondsToTicks } from '@guncircle/shared';
import { killPlayer } from '../players/death.ts';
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
  /** The ids of those who were here at the last tick. */
  present: number[];
  /** How many people have left while down. As many newcomers arrive down, or leaving and rejoining would revive one. */
  deserters: number;
}

export const createRevival = (): Revival => ({ down: [], present: [], deserters: 0 });

export const fallenMarkers = ({ down }: Revival): Marker[] =>
  down.map(({ player: { id, x, y }, ticks }) => ({ kind: 'fallen', id, x, y, progress: ticks / REVIVE_TICKS }));

export function stepRevival(world: World, revival: Revival): void {
  const { players } = world;
  for (const { player } of revival.down) if (!player.bot && !players.includes(player)) revival.deserters++;
  for (const player of players) {
    if (revival.deserters === 0 || player.bot || revival.present.includes(player.id)) continue;
    revival.deserters--;
    killPlayer(world, player, null);
  }
  revival.present = players.map(({ id }) => id);
  for (const event of world.events) {
    if (event.type !== 'death') continue;
    revival.down.push({ player: event.victim, gains: event.gains, ticks: 0 });
    Object.assign(event.victim, event.gains);
  }
  revival.down = revival.down.filter(({ player }) => players.includes(player));
  for (const downed of revival.down) {
    const isHelped = players.some((other) => other.alive && distance(other, downed.player) <= REVIVE_DISTANCE);
    downed.ticks = clamp(downed.ticks + (isHelped ? 1 : -DRAIN), 0, REVIVE_TICKS);
    if (downed.ticks === REVIVE_TICKS) raise(world, downed);
  }
  revival.down = revival.down.filter(({ player }) => !player.alive);
}

export function reviveAll(world: World, revival: Revival): void {
  revival.deserters = 0;
  for (const downed of revival.down.splice(0)) raise(world, downed);
}

function raise(world: World, { player, gains }: Downed): void {
  spawnAt(world, player, player);
  Object.assign(player, gains);
  player.ammo = world.rules.guns.map((gun) => magazineSize(world.rules, player, gun));
  player.maxHp = maxHp(world.rules, player);
  player.hp = player.maxHp * REVIVED_HEALTH;
}
