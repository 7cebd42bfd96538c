import { type MatchStatus, plainStatus, secondsToTicks, TICK_RATE } from '@guncircle/shared';
import type { World } from '../world/world.ts';
import { nextWorld } from './worlds.ts';

/** How long a round's result is shown. */
export const RESULT_TICKS = secondsToTicks(8);

/** Ends a round when its mode has an outcome, and begins the next in time. Gives the world that play goes on in. */
export function stepMatch(world: World): World {
  if (world.result) return world.tick >= world.result.until ? beginRound(world) : world;
  const outcome = world.mode.outcome?.(world.modeState);
  if (outcome) world.result = { ...outcome, until: world.tick + RESULT_TICKS };
  return world;
}

/** Gives the world of the new round. */
export function beginRound(world: World): World {
  if (!world.mode.continueInPlace) return nextWorld(world);
  world.mode.continueInPlace(world.modeState);
  world.result = null;
  return world;
}

export function statusOf(world: World): MatchStatus {
  const { mode, result, tick } = world;
  const status = { ...plainStatus(mode.id), ...mode.status(world, world.modeState), respawns: mode.respawns };
  status.markers = [...status.markers, ...world.kinds.flatMap((kind) => kind.markers?.(world) ?? [])];
  if (!result) return status;
  return { ...status, phase: 'over', winner: result.winner, secondsLeft: Math.ceil((result.until - tick) / TICK_RATE) };
}
