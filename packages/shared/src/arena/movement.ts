import { cosSteps, sinSteps } from '../math/angle.ts';
import { clamp, containsXY, length } from '../math/geometry.ts';
import { PRECISION, quantise, SLOWED_PACE, THRUST_SPEED, TOP_SPEED } from './constants.ts';
import { doorPass, OUTPOST_PASS } from './outposts.ts';
import type { Mover, Walker } from './player.ts';
import { covers, isSolid, type Obstacle, type Terrain } from './terrain.ts';

/** The share of the gap between real and wanted velocity that closes each tick. */
const GRIP = 0.14;
const SLOW_ZONE_PACE = 0.55;
/** Less than a radius, so that an outpost which shuts on someone at its edge barely moves them. */
const OUTPOST_STANDOFF = TOP_SPEED + 1;

// Rounding towards zero lets friction bring a body to a full stop.
const settle = (speed: number): number => Math.trunc(speed * PRECISION) / PRECISION + 0;

/** Scratch space. Bodies are of many shapes, and V8 is quicker with one. */
const moved: Mover = { x: 0.5, y: 0.5, vx: 0.5, vy: 0.5 };

/** Moves a circle for one tick, towards a wanted velocity, sliding along whatever its `passes` do not open. */
export function moveCircle(
  body: Mover,
  radius: number,
  wantedX: number,
  wantedY: number,
  terrain: Terrain,
  passes: number = 0,
): void {
  const { x: fromX, y: fromY } = body;
  const nearby = terrain.grid.at(fromX, fromY);
  let pace = 1;
  for (const obstacle of nearby) if (obstacle.kind === 'slow' && covers(obstacle, fromX, fromY)) pace = SLOW_ZONE_PACE;
  const vx = body.vx + (wantedX * pace - body.vx) * GRIP;
  const vy = body.vy + (wantedY * pace - body.vy) * GRIP;
  const restraint = vx * vx + vy * vy > TOP_SPEED * TOP_SPEED ? TOP_SPEED / length(vx, vy) : 1;
  moved.vx = vx * restraint;
  moved.vy = vy * restraint;
  moved.x = fromX + moved.vx;
  moved.y = fromY + moved.vy;
  for (const obstacle of nearby) {
    if (containsXY(obstacle, moved.x, moved.y, radius) && stops(terrain, obstacle, passes))
      pushOut(moved, obstacle.kind === 'outpost' ? OUTPOST_STANDOFF : radius, obstacle);
  }
  const x = clamp(moved.x, radius, terrain.size - radius);
  const y = clamp(moved.y, radius, terrain.size - radius);
  body.vx = x === moved.x ? settle(moved.vx) : 0;
  body.vy = y === moved.y ? settle(moved.vy) : 0;
  body.x = quantise(x);
  body.y = quantise(y);
}

/** One tick of walking at a speed along a heading, in steps of a turn, unless the body is being thrown. */
export function walk(
  body: Walker,
  radius: number,
  heading: number,
  speed: number,
  terrain: Terrain,
  passes: number,
): void {
  const pace = body.slowed > 0 ? speed * SLOWED_PACE : speed;
  if (body.slowed > 0) body.slowed--;
  if (body.thrustTicks === 0) {
    moveCircle(body, radius, cosSteps(heading) * pace, sinSteps(heading) * pace, terrain, passes);
    return;
  }
  const vx = (cosSteps(body.thrustAngle) * THRUST_SPEED) / 2;
  const vy = (sinSteps(body.thrustAngle) * THRUST_SPEED) / 2;
  for (let half = 0; half < 2; half++) {
    body.vx = vx;
    body.vy = vy;
    moveCircle(body, radius, vx, vy, terrain, passes);
  }
  // It lands at a walking speed, so that it stops about where its warning showed.
  const kept = --body.thrustTicks > 0 ? 2 : 0.5;
  body.vx = settle(body.vx * kept);
  body.vy = settle(body.vy * kept);
}

export const thrustTicksFor = (distance: number): number => Math.ceil(distance / THRUST_SPEED);

/** Throws a body. `angle` is in steps of a turn. */
export function thrust(body: Walker, angle: number, distance: number): void {
  if (distance <= 0) return;
  body.thrustAngle = angle;
  body.thrustTicks = thrustTicksFor(distance);
}

function stops(terrain: Terrain, obstacle: Obstacle, passes: number): boolean {
  if (obstacle.kind === 'outpost') return (passes & OUTPOST_PASS) === 0;
  if (obstacle.kind === 'door') return (passes & doorPass(obstacle.npc)) === 0;
  return obstacle.kind === 'fence' || isSolid(terrain, obstacle);
}

/** A circle is treated as its centre, with the body grown by its radius. */
function pushOut(body: Mover, bodyRadius: number, obstacle: Obstacle): void {
  const { x, y, width, height, radius: inset } = obstacle;
  const radius = bodyRadius + inset;
  const awayX = body.x - clamp(body.x, x + inset, x + width - inset);
  const awayY = body.y - clamp(body.y, y + inset, y + height - inset);
  const gap = length(awayX, awayY);
  if (gap >= radius) return;
  if (gap === 0) {
    // Inside, as when a client hears late that a crate is back: step out sideways.
    body.x = body.x < x + width / 2 ? x - bodyRadius : x + width + bodyRadius;
    return;
  }
  const normalX = awayX / gap;
  const normalY = awayY / gap;
  body.x += normalX * (radius - gap);
  body.y += normalY * (radius - gap);
  const inwards = Math.min(0, body.vx * normalX + body.vy * normalY);
  body.vx -= normalX * inwards;
  body.vy -= normalY * inwards;
}
