import { createRoute, followRoute, type Route } from '@guncircle/engine';
import type { ArenaView } from '@guncircle/sdk/api';
import { canHit } from '@guncircle/sdk/bot';
import {
  clamp,
  type Ground,
  PLAYER_RADIUS,
  type PlayerState,
  type Point,
  type Rules,
  type Terrain,
} from '@guncircle/shared';
import type { BotView } from './api.ts';

/** A path has a point for each so many cells. */
const PATH_STRIDE = 3;

/** Where a bot has asked the way to. */
export interface Journey {
  goal: Point | null;
  route: Route;
  path: Point[];
}

export const createJourney = (): Journey => ({ goal: null, route: createRoute(), path: [] });

interface Surroundings {
  rules: Rules;
  terrain: Terrain;
  nav: Ground;
  tick: number;
}

/** Call once for each decision, since it moves the route on. */
export function pathFor({ goal, route }: Journey, around: Surroundings, { x, y, doors, alive }: PlayerState): Point[] {
  if (!goal || !alive) return [];
  const end = { x: clamp(goal.x, 0, around.terrain.size), y: clamp(goal.y, 0, around.terrain.size) };
  followRoute(route, around, { x, y, radius: PLAYER_RADIUS }, end, doors);
  const steps = route.path.toReversed().filter((_, index) => index % PATH_STRIDE === 0);
  return steps.length > 0 ? steps : [end];
}

/** Adds `path` and `canHit`. */
export function addGuidance(plain: ArenaView, around: Surroundings, state: PlayerState, journey: Journey): BotView {
  const view = plain as BotView;
  for (const body of view.players) body.canHit = canHit(around.rules, around.terrain, state, body);
  for (const body of view.zombies) body.canHit = canHit(around.rules, around.terrain, state, body);
  view.path = journey.path.map(({ x, y }) => ({ x, y }));
  return view;
}
