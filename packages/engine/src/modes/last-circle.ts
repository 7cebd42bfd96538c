import { areAllies, distance, respawnTicks, secondsToTicks } from '@guncircle/shared';
import { stepSupplyDrops } from '../entities/supply.ts';
import { scoreKills } from '../match/tallies.ts';
import { spawn } from '../players/spawning.ts';
import type { Player } from '../world/entity-types.ts';
import type { Mode, Round, World } from '../world/world.ts';
import { replenishZombies } from '../zombies/population.ts';
import { createRevival, fallenMarkers, type Revival, rescueFor, stepRevival } from './revival.ts';
import { circleOf, createZone, harmOutsiders, nextCircle, type Zone, zoneMarkers } from './zone.ts';

/** Whoever comes this soon after the start still plays, unless someone has died, who could be the one coming back. */
export const GRACE_TICKS = secondsToTicks(10);
/** Once only bots are left, people should not have long to wait. */
const HURRY = 4;

interface Siege {
  zone: Zone;
  revival: Revival;
  /** The tick at which it began in earnest. Null while it waits for a second side. */
  beganAt: number | null;
  /** By player id: the tick at which their whole side was out. */
  outAt: Record<number, number>;
}

/** A number that allies share. */
const sideOf = ({ team, id }: Player): number => team || -id;
const sidesAlive = ({ players }: World): Set<number> => new Set(players.filter(({ alive }) => alive).map(sideOf));

/** Nobody respawns, the safe ground closes, and the last player or squad alive wins. */
export const lastCircle: Mode<Siege> = {
  id: 'last',
  sides: 'squads',
  hasOutposts: false,
  respawns: false,
  droppedShare: 0.5,
  start: (world) => ({ zone: createZone(world), revival: createRevival(), beganAt: null, outAt: {} }),
  admits: ({ tick, round }, { beganAt }) =>
    beganAt === null || (tick < beganAt + GRACE_TICKS && !round?.tallies.some(({ deaths }) => deaths > 0)),
  homeOf: ({ players }, player) => players.find((other) => other !== player && other.alive && areAllies(other, player)),
  dutyOf(world, { zone, revival }, bot) {
    const [now, next] = [circleOf(zone), nextCircle(zone)];
    const fallen = rescueFor(world, revival, bot);
    if (fallen && distance(fallen, now) < now.radius) return fallen;
    return distance(bot, now) > now.radius - 150 || distance(bot, next) > next.radius + 250 ? next : undefined;
  },
  boldness: ({ zone }) => Math.min(1, 0.3 + zone.progress),
  step(world, siege) {
    const round = world.round as Round;
    replenishZombies(world);
    if (siege.beganAt === null && sidesAlive(world).size < 2) return awaitRivals(world, round);
    siege.beganAt ??= world.tick;
    stepSupplyDrops(world);
    scoreKills(world);
    stepRevival(world, siege.revival);
    const alive = sidesAlive(world);
    siege.revival.down = siege.revival.down.filter(({ player }) => alive.has(sideOf(player)));
    for (const { player } of round.tallies) if (!alive.has(sideOf(player))) siege.outAt[player.id] ??= world.tick;
    const people = round.tallies.filter(({ player }) => !player.bot);
    if (people.length > 0 && people.every(({ player }) => player.id in siege.outAt) && world.tick < round.endsAt)
      round.endsAt = Math.max(world.tick, round.endsAt - (HURRY - 1));
    siege.zone.progress = Math.min(1, 1 - (round.endsAt - world.tick) / secondsToTicks(60 * world.matchRules.minutes));
    harmOutsiders(world, siege.zone);
  },
  // A lobby is a better place to wait for a rival.
  isOver: (world, { beganAt }) => (beganAt !== null || world.hasLobby) && sidesAlive(world).size < 2,
  // Of sides that go out in one tick, the one with more kills is ahead.
  standing({ outAt }, side) {
    const lasted = Math.max(...side.map(({ player }) => outAt[player.id] ?? Number.MAX_SAFE_INTEGER));
    return lasted === Number.MAX_SAFE_INTEGER ? lasted : side.reduce((sum, { kills }) => sum + kills, 1000 * lasted);
  },
  status: (world, { zone }) => ({ sidesLeft: sidesAlive(world).size, markers: zoneMarkers(zone) }),
  sideMarkers: ({ revival }, team) => fallenMarkers(revival, team),
};

/** The clock waits, and nobody is out. */
function awaitRivals(world: World, round: Round): void {
  round.endsAt++;
  for (const player of world.players)
    if (!player.alive && world.tick >= player.diedAt + respawnTicks(world.rules)) spawn(world, player);
}
