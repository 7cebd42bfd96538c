import {
  angleTo,
  clamp,
  degreesToSteps,
  distanceAhead,
  length,
  pointAlong,
  stepsBetween,
  TICK_RATE,
  toSteps,
  turnFlight,
} from '@guncircle/shared';
import type { Body, Bullet } from '../world/entity-types.ts';
import { isQuarry } from '../world/sight.ts';
import type { World } from '../world/world.ts';

/** Each turn is sent to whoever sees the bullet, so turns are few. */
const STEER_TICKS = 6;
const SENSE_DISTANCE = 340;
/** A target is at least this far ahead for each unit of its distance: within 70 degrees. */
const SENSE_CONE = 0.34;
const LEAST_TURN = degreesToSteps(1);

/** Turns a bullet towards the nearest enemy ahead. `rate` is in degrees a second. */
export function home(world: World, bullet: Bullet, rate: number): void {
  if (world.tick % STEER_TICKS !== 0 || bullet.at <= 0) return;
  const { x, y } = pointAlong(bullet, bullet.at);
  let target: Body | null = null;
  let nearest = SENSE_DISTANCE;
  for (const body of world.bodyGrid.near(x, y, SENSE_DISTANCE)) {
    const gap = length(body.x - x, body.y - y);
    if (gap >= nearest || distanceAhead(bullet, body) - bullet.at < gap * SENSE_CONE) continue;
    if (bullet.pierced.includes(body) || !isQuarry(world, bullet, body)) continue;
    target = body;
    nearest = gap;
  }
  if (!target) return;
  const most = Math.ceil(degreesToSteps((rate * STEER_TICKS) / TICK_RATE));
  const turn = stepsBetween(bullet.angle, toSteps(angleTo({ x, y }, target)));
  if (Math.abs(turn) < LEAST_TURN) return;
  turnFlight(bullet, world.terrain, bullet.at, bullet.angle + clamp(turn, -most, most));
  world.events.push({ type: 'turn', bullet });
}
