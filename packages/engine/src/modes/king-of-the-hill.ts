import { cos, distance, markerAt, NO_TEAM, type Point, secondsToTicks, sin, TICK_RATE } from '@guncircle/shared';
import { stepSupplyDrops } from '../entities/supply.ts';
import { sizeOfTeam, teamNumbers } from '../match/sides.ts';
import { scoreForPlayer, scoreForTeam } from '../match/tallies.ts';
import { reveal } from '../world/sight.ts';
import type { Mode, World } from '../world/world.ts';
import { replenishZombies } from '../zombies/population.ts';

/** On a map with several hills, each is played for this long in its turn. */
const TURN_TICKS = secondsToTicks(60);
/** A bot on the hill takes up another position this often. */
const SHIFT_TICKS = secondsToTicks(1.2);

interface Contest {
  holder: number;
  isContested: boolean;
  /** For how long each team has held it. */
  ticksHeld: number[];
}

function hillIn({ map, tick, round }: World): Point & { radius: number } {
  const hills = map.objectives.filter((objective) => objective.kind === 'hill');
  return hills[Math.floor(Math.max(0, tick - (round?.startsAt ?? 0)) / TURN_TICKS) % hills.length] as (typeof hills)[0];
}

/** The team with the most players on the hill scores a point a second. */
export const kingOfTheHill: Mode<Contest> = {
  id: 'hill',
  sides: 'teams',
  objective: 'hill',
  hasOutposts: false,
  respawns: true,
  droppedShare: 0.5,
  start: ({ matchRules }) => ({
    holder: NO_TEAM,
    isContested: false,
    ticksHeld: teamNumbers(matchRules.teams).fill(0),
  }),
  dutyOf(world, _, bot) {
    const { x, y, radius } = hillIn(world);
    const angle = 2.4 * (bot.id + Math.floor(world.tick / SHIFT_TICKS));
    return { x: x + 0.6 * radius * cos(angle), y: y + 0.6 * radius * sin(angle) };
  },
  step(world, contest) {
    replenishZombies(world);
    stepSupplyDrops(world);
    const hill = hillIn(world);
    const present = world.players.filter((it) => it.alive && !it.sheltered && distance(it, hill) <= hill.radius);
    // Everyone is told who holds it, so nobody can hide on it.
    for (const player of present) reveal(world, player);
    const counts = contest.ticksHeld.map((_, index) => sizeOfTeam(present, index + 1));
    const most = Math.max(...counts);
    contest.isContested = most > 0 && counts.indexOf(most) !== counts.lastIndexOf(most);
    contest.holder = most === 0 || contest.isContested ? NO_TEAM : counts.indexOf(most) + 1;
    if (contest.holder === NO_TEAM) return;
    const held = (contest.ticksHeld[contest.holder - 1] ?? 0) + 1;
    contest.ticksHeld[contest.holder - 1] = held;
    if (held % TICK_RATE !== 0) return;
    scoreForTeam(world, contest.holder);
    for (const player of present) if (player.team === contest.holder) scoreForPlayer(world, player);
  },
  status(world, { holder, isContested }) {
    const hill = hillIn(world);
    return { markers: [markerAt('hill', hill, { radius: hill.radius, team: holder, progress: Number(isContested) })] };
  },
};
