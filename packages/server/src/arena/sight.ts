import { contains, distance, type Rect, secondsToTicks } from '@guncircle/shared';
import type { Body, Player, World } from './world.ts';

export const REVEAL_DISTANCE = 150;
export const REVEAL_TICKS = secondsToTicks(1.5);

/** The one rule for who sees whom. Snapshots and bots both go by it. */
export function canSee(world: World, viewer: Player, view: Rect, body: Body): boolean {
  if (body === viewer || !body.alive || !contains(view, body)) return false;
  return (
    !body.cover ||
    world.tick - body.firedAt < REVEAL_TICKS ||
    (viewer.alive && (body.cover === viewer.cover || distance(viewer, body) < REVEAL_DISTANCE))
  );
}
