import { type MatchStatus, plainStatus, secondsToTicks, TICK_RATE } from '@guncircle/shared';
import { killPlayer } from '../players/death.ts';
import type { WorldEvent } from '../world/events.ts';
import type { Round, World } from '../world/world.ts';
import { concludeRound, hasLeader, rankSides } from './result.ts';
import { findMover, sidesOf } from './sides.ts';
import { countEvents } from './tallies.ts';
import { nextWorld } from './worlds.ts';

/** How long a round's result is shown. */
export const RESULT_TICKS = secondsToTicks(8);
/** A tie is played on until one side leads, and is a draw if none does in this time. */
export const OVERTIME_TICKS = secondsToTicks(60);
/** The warning that a pause is about to end. */
export const RESUME_TICKS = secondsToTicks(3);

/** Call after each tick, with its events, which it may add to. Gives the world that play goes on in. */
export function stepMatch(world: World, events: WorldEvent[]): World {
  const { round, tick } = world;
  if (!round || tick <= round.startsAt) return world;
  if (round.result) return tick >= round.shownUntil && !world.hasLobby ? nextWorld(world) : world;
  countEvents(world, events);
  if (isDecided(world, round)) events.push(finish(world, round));
  else if (tick % TICK_RATE === 0 && sidesOf(world) === 'teams') evenTeams(world);
  return world;
}

function isDecided(world: World, round: Round): boolean {
  const { tick, mode, matchRules } = world;
  if (round.isStopped || mode.isOver?.(world, world.modeState)) return true;
  const reaches = (score: number): boolean => score >= matchRules.scoreLimit;
  const isAtLimit =
    matchRules.scoreLimit > 0 &&
    (round.scores.length > 0 ? round.scores.some(reaches) : round.tallies.some(({ score }) => reaches(score)));
  if (isAtLimit) round.endsAt = Math.min(round.endsAt, tick);
  return tick >= round.endsAt && (tick >= round.endsAt + OVERTIME_TICKS || hasLeader(rankSides(world, round)));
}

function finish(world: World, round: Round): WorldEvent {
  const event = concludeRound(world, round);
  round.result = event.result;
  const shown = world.mode.resultTicks?.(world) ?? RESULT_TICKS;
  round.shownUntil = world.tick + shown;
  for (const player of world.players) player.frozen = shown;
  return event;
}

/** A bot changes sides at once, and a person only when dead. */
function evenTeams(world: World): void {
  const [mover, team] = findMover(world, ({ alive }) => !alive) ?? [];
  if (!mover || !team) return;
  if (mover.alive) killPlayer(world, mover, null);
  mover.team = team;
}

const inSeconds = (ticks: number): number => (ticks === Infinity ? 0 : Math.max(0, Math.ceil(ticks / TICK_RATE)));

export function statusOf(world: World): MatchStatus {
  const { mode, round, matchRules, pause } = world;
  const status: MatchStatus = {
    ...plainStatus(mode.id),
    sides: sidesOf(world),
    respawns: mode.respawns,
    friendlyFire: matchRules.friendlyFire,
    perks: mode.perks?.(world.modeState) ?? [],
    ...(round && { isScored: true, scores: [...round.scores], scoreLimit: matchRules.scoreLimit }),
    ...(round && clockOf(world, round)),
    ...mode.status?.(world, world.modeState),
    ...(round?.result && clockOf(world, round)),
    ...(pause > 0 && { isPaused: true, secondsLeft: inSeconds(pause) }),
  };
  status.markers = [...status.markers, ...world.kinds.flatMap((kind) => kind.markers?.(world) ?? [])];
  return status;
}

function clockOf({ tick }: World, { result, shownUntil, startsAt, endsAt }: Round): Partial<MatchStatus> {
  if (result) return { phase: 'over', secondsLeft: inSeconds(shownUntil - tick) };
  if (tick < startsAt) return { phase: 'countdown', secondsLeft: inSeconds(startsAt - tick) };
  if (tick < endsAt) return { secondsLeft: inSeconds(endsAt - tick) };
  return { isOvertime: true, secondsLeft: inSeconds(endsAt + OVERTIME_TICKS - tick) };
}
