import {
  covers,
  distance,
  isClearBetween,
  isSolid,
  type Marker,
  markerAt,
  type Point,
  secondsToTicks,
  TICK_RATE,
  teamPass,
} from '@guncircle/shared';
import { stepSupplyDrops } from '../entities/supply.ts';
import { scoreForPlayer, scoreForTeam } from '../match/tallies.ts';
import { isReachable } from '../navigation/paths.ts';
import type { Player } from '../world/entity-types.ts';
import { reveal } from '../world/sight.ts';
import type { Mode, World } from '../world/world.ts';
import { coarsely } from '../zombies/bosses.ts';
import { replenishZombies } from '../zombies/population.ts';

/** How near one comes to take a flag, to return it or to score. */
const FLAG_REACH = 56;
export const RETURN_TICKS = secondsToTicks(20);
/** A flag goes home after this long away, so that two carriers who hide cannot hold up the round. */
export const LONGEST_AWAY_TICKS = secondsToTicks(75);

interface Flag extends Point {
  team: number;
  home: Point;
  carrier: Player | null;
  /** The ticks at which it left home, and at which it was dropped. Null while it is home, and while it is not dropped. */
  takenAt: number | null;
  droppedAt: number | null;
}

/** Two teams each try to bring the other's flag to their own. */
export const captureTheFlag: Mode<Flag[]> = {
  id: 'ctf',
  sides: 'teams',
  objective: 'flag',
  hasOutposts: false,
  respawns: true,
  droppedShare: 0.5,
  start: ({ map }) =>
    [1, 2].map((team) => {
      const { x, y } = map.objectives.find((it) => it.kind === 'flag' && it.team === team) as Point;
      return { team, x, y, home: { x, y }, carrier: null, takenAt: null, droppedAt: null };
    }),
  dutyOf(world, flags, bot) {
    const [ours, theirs] = (bot.team === 1 ? flags : flags.toReversed()) as [Flag, Flag];
    if (theirs.carrier === bot) return ours.home;
    const isNearerOurs = distance(bot, ours) < distance(bot, theirs);
    if (ours.takenAt !== null && (theirs.carrier || isNearerOurs)) return ours;
    // One in three stays behind, and fights freely while it is near the flag.
    const isDefender = world.players.filter(({ team, id }) => team === bot.team && id < bot.id).length % 3 === 1;
    if (isDefender) return distance(bot, ours) > 260 ? ours : undefined;
    return theirs.carrier && distance(bot, theirs) < 160 ? undefined : theirs;
  },
  step(world, flags) {
    replenishZombies(world);
    stepSupplyDrops(world);
    for (const flag of flags) follow(world, flag);
    for (const flag of flags) if (!flag.carrier) touch(world, flag);
    for (const [index, flag] of flags.entries()) capture(world, flag, flags[1 - index] as Flag);
  },
  status: (world, flags) => ({ markers: flags.flatMap((flag) => markersOf(world, flag)) }),
};

function sendHome(flag: Flag): void {
  Object.assign(flag, flag.home, { carrier: null, takenAt: null, droppedAt: null });
}

/** In an outpost or a crate, or behind a door that its team cannot get round. */
const isOutOfReach = (world: World, flag: Flag): boolean =>
  !isReachable(world.nav, flag, teamPass(flag.team)) ||
  world.terrain.grid.at(flag.x, flag.y).some((it) => isSolid(world.terrain, it) && covers(it, flag.x, flag.y));

/** Moves a flag with its carrier. Wherever others could not follow, it goes home. */
function follow(world: World, flag: Flag): void {
  const { carrier, takenAt, droppedAt } = flag;
  if (takenAt === null) return;
  if (carrier) {
    Object.assign(flag, { x: carrier.x, y: carrier.y });
    // Leaving, and changing sides, count as dying.
    if (carrier.alive) reveal(world, carrier);
    else Object.assign(flag, { carrier: null, droppedAt: world.tick });
  }
  const isOverdue = world.tick >= Math.min(takenAt + LONGEST_AWAY_TICKS, (droppedAt ?? Infinity) + RETURN_TICKS);
  if (isOverdue || isOutOfReach(world, flag)) sendHome(flag);
}

function touch(world: World, flag: Flag): void {
  const mayTouch = (player: Player): boolean =>
    player.alive &&
    !player.sheltered &&
    (player.team !== flag.team || flag.takenAt !== null) &&
    distance(player, flag) <= FLAG_REACH &&
    isClearBetween(world.terrain, player, flag);
  const [player] = world.playerGrid
    .near(flag.x, flag.y, FLAG_REACH)
    .filter(mayTouch)
    .sort((a, b) => distance(a, flag) - distance(b, flag));
  if (!player) return;
  reveal(world, player);
  player.shielded = false;
  if (player.team === flag.team) sendHome(flag);
  else Object.assign(flag, { carrier: player, takenAt: flag.takenAt ?? world.tick, droppedAt: null });
}

function capture(world: World, flag: Flag, other: Flag): void {
  const { carrier } = flag;
  if (!carrier || other.takenAt !== null || distance(carrier, other) > FLAG_REACH) return;
  scoreForPlayer(world, carrier);
  scoreForTeam(world, carrier.team);
  sendHome(flag);
}

function markersOf({ tick }: World, flag: Flag): Marker[] {
  const { team, carrier, droppedAt } = flag;
  // In whole seconds, since each change is sent to everyone.
  const waited = droppedAt === null ? 0 : Math.floor(1 + (tick - droppedAt) / TICK_RATE) * TICK_RATE;
  return [
    markerAt('flag', carrier ? coarsely(flag) : flag, {
      team,
      id: carrier?.id ?? 0,
      progress: Math.min(1, waited / RETURN_TICKS),
    }),
    markerAt('base', flag.home, { team, radius: FLAG_REACH }),
  ];
}
