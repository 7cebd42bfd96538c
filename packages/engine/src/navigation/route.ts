import { angleTo, distance, isClearBetween, type Point, secondsToTicks, type Terrain } from '@guncircle/shared';
import { findPath, type NavGrid } from './nav-grid.ts';

const STALE_TICKS = secondsToTicks(1.5);
const GOAL_DRIFT = 160;
const REACHED = 36;
/** A goal further than this is first approached, and only then looked for. */
const LOOK_AHEAD = 500;

/** One walker's way round walls. It searches only when the straight line is blocked. */
export interface Route {
  /** The next step is last. */
  path: Point[];
  goal: Point;
  foundAt: number;
}

export const createRoute = (): Route => ({ path: [], goal: { x: 0, y: 0 }, foundAt: 0 });

/** The direction to walk in, in radians. */
export function followRoute(
  route: Route,
  world: { terrain: Terrain; nav: NavGrid; tick: number },
  walker: Point & { radius: number },
  goal: Point,
): number {
  const girth = walker.radius - 4;
  const share = Math.min(1, LOOK_AHEAD / distance(walker, goal));
  const ahead = { x: walker.x + (goal.x - walker.x) * share, y: walker.y + (goal.y - walker.y) * share };
  if (isClearBetween(world.terrain, walker, ahead, girth)) {
    route.path.length = 0;
    return angleTo(walker, goal);
  }
  if (route.path.length === 0 || world.tick > route.foundAt + STALE_TICKS || distance(goal, route.goal) > GOAL_DRIFT) {
    route.path = findPath(world.nav, walker, goal);
    route.goal = { x: goal.x, y: goal.y };
    route.foundAt = world.tick;
  }
  const { path } = route;
  while (path.length > 0 && distance(walker, path.at(-1) as Point) < Math.max(REACHED, walker.radius)) path.pop();
  for (let cuts = 0; cuts < 3 && path.length > 1; cuts++) {
    if (isClearBetween(world.terrain, walker, path.at(-2) as Point, girth)) path.pop();
    else break;
  }
  return angleTo(walker, path.at(-1) ?? goal);
}
