import { cosSteps, sinSteps } from '../math/angle.ts';
import { clamp, containsXY, length, type Point, type Rect } from '../math/geometry.ts';
import { intoFrame, outOfFrame, type Slant, turned, upright } from '../math/slant.ts';
import { MAX_BODY_RADIUS, PRECISION, quantise, SLOWED_PACE, THRUST_SPEED, TOP_SPEED } from './constants.ts';
import { OUTPOST_PASS, passFor } from './outposts.ts';
import type { Mover, Walker } from './player.ts';
import { covers, isPad, isSolid, type Obstacle, type Terrain } from './terrain.ts';

/** The share of the gap between real and wanted velocity that closes each tick. */
const GRIP = 0.14;
const SLOW_ZONE_PACE = 0.55;
/** Less than a radius, so that an outpost which shuts on someone at its edge barely moves them. */
const OUTPOST_STANDOFF = TOP_SPEED + 1;

/** How far a boost throws. */
export const BOOST_DISTANCE = 400;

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
    if (!containsXY(obstacle, moved.x, moved.y, radius) || !stops(terrain, obstacle, passes)) continue;
    const standoff = obstacle.kind === 'outpost' ? OUTPOST_STANDOFF : radius;
    if (obstacle.slant) pushOffSlant(moved, standoff, obstacle.slant);
    else pushOut(moved, standoff, obstacle, obstacle.radius);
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
  const { x, y } = body;
  stride(body, radius, heading, speed, terrain, passes);
  if (terrain.hasPads) usePad(body, x, y, terrain);
}

/** Whether a body was put somewhere, since it cannot have travelled so far in so many ticks. */
export const isLeap = (from: Point, to: Point, ticks: number = 1): boolean =>
  length(to.x - from.x, to.y - from.y) > MAX_BODY_RADIUS + THRUST_SPEED * ticks;

/** A pad acts on a body as it steps on, and a boost on none that is being thrown, so that no pad can hold anyone. */
function usePad(body: Walker, fromX: number, fromY: number, terrain: Terrain): void {
  for (const pad of terrain.grid.at(body.x, body.y)) {
    if (!isPad(pad) || !covers(pad, body.x, body.y) || covers(pad, fromX, fromY)) continue;
    if (pad.exit) {
      Object.assign(body, pad.exit, { vx: 0, vy: 0, thrustTicks: 0 });
      return;
    }
    if (body.thrustTicks === 0) thrust(body, pad.direction, BOOST_DISTANCE);
  }
}

function stride(body: Walker, radius: number, heading: number, speed: number, terrain: Terrain, passes: number): void {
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
  if (obstacle.kind === 'door') return (passes & passFor(obstacle)) === 0;
  return obstacle.kind === 'fence' || obstacle.kind === 'window' || isSolid(terrain, obstacle);
}

function pushOffSlant(body: Mover, radius: number, slant: Slant): void {
  const { x, y } = intoFrame(slant, body.x, body.y);
  const speed = turned(body.vx, body.vy, -slant.angle);
  const own = { x, y, vx: speed.x, vy: speed.y };
  pushOut(own, radius, upright(slant), 0);
  if (own.x === x && own.y === y) return;
  const { x: vx, y: vy } = turned(own.vx, own.vy, slant.angle);
  Object.assign(body, outOfFrame(slant, own.x, own.y), { vx, vy });
}

/** A circle, whose radius is `inset`, is treated as its centre, with the body grown by its radius. */
function pushOut(body: Mover, bodyRadius: number, { x, y, width, height }: Rect, inset: number): void {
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
