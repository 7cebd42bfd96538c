import {
  angleTo,
  distance,
  type Ground,
  isClearBetween,
  type Point,
  regionNear,
  secondsToTicks,
  type Terrain,
} from '@guncircle/shared';
import { findPath } from './paths.ts';

const STALE_TICKS = secondsToTicks(1.5);
const GOAL_DRIFT = 160;
const REACHED = 30;
/** A walker that is this much further from its next step than it was has been thrown or moved. */
const DISPLACED = 120;
/** A goal further than this may be behind a wall that does not show yet. */
const LOOK_AHEAD = 700;
/** So many steps are cut from the path at a time, where the straight line is clear. */
const SHORT_CUTS = [24, 12, 6, 3, 1];

/** One walker's way round walls. */
export interface Route {
  /** The next step is last. */
  path: Point[];
  goal: Point;
  foundAt: number;
  /** How far off the next step last was. */
  gap: number;
}

export const createRoute = (): Route => ({ path: [], goal: { x: 0, y: 0 }, foundAt: 0, gap: 0 });

/** The direction to walk in, in radians, for a walker whose `passes` open some doors. */
export function followRoute(
  route: Route,
  { terrain, nav, tick }: { terrain: Terrain; nav: Ground; tick: number },
  walker: Point & { radius: number },
  goal: Point,
  passes: number,
): number {
  const isClearTo = (point: Point): boolean => isClearBetween(terrain, walker, point, walker.radius - 2);
  if (distance(walker, goal) < LOOK_AHEAD && isClearTo(goal)) {
    route.path.length = 0;
    return angleTo(walker, goal);
  }
  const next = route.path.at(-1);
  const isLost = !next || distance(walker, next) > route.gap + DISPLACED;
  if (isLost || tick > route.foundAt + STALE_TICKS || distance(goal, route.goal) > GOAL_DRIFT) {
    route.path = findPath(nav, walker, goal, passes);
    route.goal = { x: goal.x, y: goal.y };
    route.foundAt = tick;
  }
  const { path } = route;
  // The middle of a pad is walked to until the pad acts.
  const isPassed = (step: Point): boolean =>
    distance(walker, step) <
    (path.length === 1 && regionNear(nav, step)?.obstacle ? 4 : Math.max(REACHED, walker.radius));
  while (path.length > 0 && isPassed(path.at(-1) as Point)) path.pop();
  path.length -= SHORT_CUTS.find((cut) => cut < path.length && isClearTo(path.at(-1 - cut) as Point)) ?? 0;
  const step = path.at(-1) ?? goal;
  route.gap = distance(walker, step);
  return angleTo(walker, step);
}
