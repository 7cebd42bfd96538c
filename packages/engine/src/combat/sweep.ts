import { isClearBetween, length, lerp, pointAlong, sweepCircle, travelled } from '@guncircle/shared';
import type { Body, Bullet, Gadget } from '../world/entity-types.ts';
import { isCreature } from '../world/entity-types.ts';
import { FASTEST_BODY, rewind } from '../world/history.ts';
import { isOnSide, isSparedByGuns } from '../world/sight.ts';
import type { World } from '../world/world.ts';

/** When a bullet meets a body, and how far it has then flown. */
export interface Touch {
  body: Body;
  time: number;
  at: number;
}

/** The first enemy that a bullet meets between its own time and the present, before its reach. */
export function firstTouch(world: World, bullet: Bullet): Touch | null {
  let first: Touch | null = null;
  for (const body of bodiesNearPath(world, bullet)) {
    if (body === bullet.owner || bullet.pierced.includes(body)) continue;
    if (bullet.shot > 0 ? isSparedByGuns(world, bullet, body) : isOnSide(bullet, body)) continue;
    const touch = sweep(world, bullet, body);
    // Nothing is stopped by a wall that had yet to appear on the shooter's screen.
    if (touch && !isCreature(body) && touch.time < ((body as Partial<Gadget>).madeAt ?? 0)) continue;
    if (touch && (!first || touch.at < first.at)) first = touch;
  }
  return first;
}

function bodiesNearPath(world: World, bullet: Bullet): readonly Body[] {
  const end = Math.min(bullet.reach, travelled(bullet, world.tick));
  const middle = (bullet.at + end) / 2;
  const x = bullet.x + bullet.dx * middle;
  const y = bullet.y + bullet.dy * middle;
  const slack = world.widestBody + bullet.radius + FASTEST_BODY * (world.tick - bullet.time);
  const halfWidth = Math.abs(bullet.dx) * (end - middle) + slack;
  const halfHeight = Math.abs(bullet.dy) * (end - middle) + slack;
  return world.bodyGrid.inBox(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
}

/** A bullet can be wider than a wall is thick, and so touch a body that is pressed against the far side. */
function isBehindWall({ terrain }: World, bullet: Bullet, { body: { history }, time, at }: Touch): boolean {
  // Just short of its position, which may be on the wall's very face.
  const point = pointAlong(bullet, Math.max(bullet.start, at - 0.01));
  return !isClearBetween(terrain, point, { x: rewind(history.xs, time), y: rewind(history.ys, time) });
}

/** Sweeps a bullet up to the present, a tick at a time, against a body that moves meanwhile. */
function sweep(world: World, bullet: Bullet, body: Body): Touch | null {
  const { xs, ys } = body.history;
  const radius = body.radius + bullet.radius;
  let { time, at } = bullet;
  for (;;) {
    const nextTime = Math.min(world.tick, Math.floor(time) + 1);
    const nextAt = Math.min(bullet.reach, travelled(bullet, nextTime));
    const x = bullet.x + bullet.dx * nextAt - rewind(xs, nextTime);
    const y = bullet.y + bullet.dy * nextAt - rewind(ys, nextTime);
    const share = sweepCircle(
      bullet.x + bullet.dx * at - rewind(xs, time),
      bullet.y + bullet.dy * at - rewind(ys, time),
      x,
      y,
      radius,
    );
    if (share <= 1) {
      const touch = { body, time: lerp(time, nextTime, share), at: lerp(at, nextAt, share) };
      if (!isBehindWall(world, bullet, touch)) return touch;
    }
    if (nextTime === world.tick) return null;
    // The ticks in which the two could not close the gap need no sweep.
    time = nextTime + Math.max(0, Math.floor((length(x, y) - radius) / (bullet.speed + FASTEST_BODY)));
    at = travelled(bullet, time);
    if (time >= world.tick || at >= bullet.reach) return null;
  }
}
