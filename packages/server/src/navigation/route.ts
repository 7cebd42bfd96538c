import { angleTo, distance, isClearBetween, type Point, secondsToTicks } from '@guncircle/shared';
import type { Body, World } from '../arena/world.ts';
import { findPath } from './nav-grid.ts';

const STALE_TICKS = secondsToTicks(1.5);
const GOAL_DRIFT = 160;
const REACHED = 36;
/** A goal further than this is first approached, and only then looked for. */
const LOOK_AHEAD = 500;

/** One walker's way round walls. It searches only when the straight line is blocked. */
export class Route {
  private path: Point[] = [];
  private goal: Point = { x: 0, y: 0 };
  private foundAt = 0;

  /** The direction to walk in, in radians. */
  heading(world: World, walker: Body, goal: Point): number {
    const girth = walker.radius - 4;
    const share = Math.min(1, LOOK_AHEAD / distance(walker, goal));
    const ahead = { x: walker.x + (goal.x - walker.x) * share, y: walker.y + (goal.y - walker.y) * share };
    if (isClearBetween(world.terrain, walker, ahead, girth)) {
      this.path.length = 0;
      return angleTo(walker, goal);
    }
    if (this.path.length === 0 || world.tick > this.foundAt + STALE_TICKS || distance(goal, this.goal) > GOAL_DRIFT) {
      this.path = findPath(world.nav, walker, goal);
      this.goal = { x: goal.x, y: goal.y };
      this.foundAt = world.tick;
    }
    const { path } = this;
    while (path.length > 0 && distance(walker, path.at(-1) as Point) < REACHED) path.pop();
    for (let cuts = 0; cuts < 3 && path.length > 1; cuts++) {
      if (isClearBetween(world.terrain, walker, path.at(-2) as Point, girth)) path.pop();
      else break;
    }
    return angleTo(walker, path.at(-1) ?? goal);
  }
}
