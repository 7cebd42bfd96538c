import { clamp, length } from '../math/geometry.ts';
import { PRECISION, quantise } from './constants.ts';
import { doorPass, OUTPOST_PASS } from './outposts.ts';
import type { Mover } from './player.ts';
import { isSolid, type Obstacle, type Terrain, zoneAt } from './terrain.ts';

/** The share of the gap between real and wanted velocity that closes each tick. */
const GRIP = 0.14;
const SLOW_ZONE_PACE = 0.55;
/** Less than any body's radius, so nothing can cross a wall in one tick. */
export const TOP_SPEED = 11;
/** Less than a radius, so that an outpost which shuts on someone at its edge barely moves them. */
const OUTPOST_STANDOFF = TOP_SPEED + 1;

// Rounding towards zero lets friction bring a body to a full stop.
const settle = (speed: number): number => Math.trunc(speed * PRECISION) / PRECISION + 0;

/** Moves a circle for one tick, towards a wanted velocity, sliding along whatever its `passes` do not open. */
export function moveCircle(
  body: Mover,
  radius: number,
  wantedX: number,
  wantedY: number,
  terrain: Terrain,
  passes: number = 0,
): void {
  const pace = zoneAt(terrain, body, 'slow') ? SLOW_ZONE_PACE : 1;
  body.vx += (wantedX * pace - body.vx) * GRIP;
  body.vy += (wantedY * pace - body.vy) * GRIP;
  const speed = length(body.vx, body.vy);
  if (speed > TOP_SPEED) {
    body.vx *= TOP_SPEED / speed;
    body.vy *= TOP_SPEED / speed;
  }
  body.x += body.vx;
  body.y += body.vy;
  for (const obstacle of terrain.grid.at(body.x, body.y)) {
    if (!stops(terrain, obstacle, passes)) continue;
    pushOut(body, obstacle.kind === 'outpost' ? OUTPOST_STANDOFF : radius, obstacle);
  }
  const x = clamp(body.x, radius, terrain.size - radius);
  const y = clamp(body.y, radius, terrain.size - radius);
  body.vx = x === body.x ? settle(body.vx) : 0;
  body.vy = y === body.y ? settle(body.vy) : 0;
  body.x = quantise(x);
  body.y = quantise(y);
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
