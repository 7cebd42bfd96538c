import { AWARDS, type MatchResult, NO_TEAM, type ResultRow, TICK_RATE } from '@guncircle/shared';
import type { WorldEvent } from '../world/events.ts';
import type { Round, Tally, World } from '../world/world.ts';
import { sidesOf, teamNumbers } from './sides.ts';

const MOST_AWARDS = 4;
/** Less than this earns no award. */
const LEAST_FOR_AWARD = { score: 1, streak: 2, damage: 1, assists: 1, revives: 1, zombies: 1 };

/** A team, a squad or a lone player. */
interface Side {
  team: number;
  tallies: Tally[];
  standing: number;
}

/** The best first. */
export function rankSides(world: World, { tallies, scores }: Round): Side[] {
  const teams = scores.length > 0 ? teamNumbers(scores.length) : [...new Set(tallies.map(({ player }) => player.team))];
  const groups =
    sidesOf(world) === 'solo'
      ? tallies.map((tally) => ({ team: NO_TEAM, tallies: [tally] }))
      : teams.map((team) => ({ team, tallies: tallies.filter(({ player }) => player.team === team) }));
  const standingOf = ({ team, tallies: own }: Omit<Side, 'standing'>): number =>
    world.mode.standing?.(world.modeState, own) ?? scores[team - 1] ?? own[0]?.score ?? 0;
  return groups.map((side) => ({ ...side, standing: standingOf(side) })).sort((a, b) => b.standing - a.standing);
}

export const hasLeader = ([first, second]: Side[]): boolean =>
  first !== undefined && first.standing !== second?.standing;

export function concludeRound(world: World, round: Round): WorldEvent & { type: 'result' } {
  const sides = rankSides(world, round);
  const placed = sides.flatMap(({ tallies, standing }) => {
    const place = 1 + sides.findIndex((side) => side.standing === standing);
    return tallies.toSorted((a, b) => b.score - a.score || b.kills - a.kills).map((tally) => ({ tally, place }));
  });
  const rows = placed.map(({ tally: { player, joinedAt: _, leftAt: __, ...figures }, place }): ResultRow => {
    const { id, name, bot, isProgram = false, team } = player;
    return { id, name, bot: bot || isProgram, team, place, ...figures, damage: Math.round(figures.damage) };
  });
  const ticks = Math.max(1, world.tick - round.startsAt);
  const { ending, mission } = world.mode.conclude?.(world, world.modeState) ?? {
    ending: endingOf(world, round, sides),
    mission: null,
  };
  const result: MatchResult = {
    mode: world.mode.id,
    sides: sidesOf(world),
    ending,
    winner: ending === 'won' ? (sides[0]?.team ?? NO_TEAM) : NO_TEAM,
    seconds: Math.round(ticks / TICK_RATE),
    scores: [...round.scores],
    rows,
    awards: awardsIn(rows, world.mode.objective !== undefined),
    mission,
  };
  const attendance = placed.map(({ tally: { player, joinedAt, leftAt } }) => ({
    player,
    share: ((leftAt ?? world.tick) - Math.max(joinedAt, round.startsAt)) / ticks,
    lateness: Math.max(0, joinedAt - round.startsAt) / ticks,
  }));
  return { type: 'result', result, attendance };
}

function endingOf(world: World, round: Round, sides: Side[]): MatchResult['ending'] {
  if (sidesOf(world) !== 'together') return hasLeader(sides) ? 'won' : 'draw';
  if (world.mode.isOver?.(world, world.modeState)) return 'lost';
  return round.isStopped ? 'draw' : 'won';
}

/** Without an objective, the best score has its reward already. */
function awardsIn(rows: ResultRow[], hasObjective: boolean): MatchResult['awards'] {
  return AWARDS.flatMap((figure) => {
    const most = Math.max(0, ...rows.map((row) => row[figure]));
    const isEarned = most >= LEAST_FOR_AWARD[figure] && (figure !== 'score' || hasObjective);
    return isEarned ? { figure, row: rows.findIndex((row) => row[figure] === most) } : [];
  }).slice(0, MOST_AWARDS);
}
