import {
  aimFlight,
  clamp,
  flightsOf,
  gunOf,
  isClearBetween,
  isSolid,
  length,
  lerp,
  MAX_BODY_RADIUS,
  pointAlong,
  type Shot,
  statFactor,
  sweepCircle,
  TOP_SPEED,
  travelled,
} from '@guncircle/shared';
import { damage } from '../world/damage.ts';
import { addEntity } from '../world/entities.ts';
import type { Body, Bullet, Player } from '../world/entity-types.ts';
import { rewind } from '../world/history.ts';
import { MAX_STEPS_PER_TICK } from '../world/input-queue.ts';
import { isAllyOf } from '../world/sight.ts';
import type { EntityKind, World } from '../world/world.ts';
import { crateOf } from './crate.ts';

export const CRITICAL_FACTOR = 2;

/**
 * Lag compensation: a bullet is born at the moment that was on the shooter's screen, and its first
 * step flies it up to the present, past everyone as they stood on the way.
 */
export function launch(world: World, owner: Player, shot: Shot, viewTick: number): void {
  const gun = gunOf(world.rules, shot.ballistics);
  const born = clamp(viewTick, Math.max(0, world.tick - world.rewindTicks), world.tick);
  const critical = world.random() < gun.critChance * statFactor(world.rules, owner, 'crit');
  const amount = gun.damage * statFactor(world.rules, owner, 'damage') * (critical ? CRITICAL_FACTOR : 1);
  const bullets = flightsOf(world.rules, world.terrain, shot, born).map(
    (flight, pellet): Bullet => ({
      // Spelled out because V8 gives spread objects a slower shape, and bullets are the hottest data.
      kind: 'bullet',
      alive: true,
      x: flight.x,
      y: flight.y,
      dx: flight.dx,
      dy: flight.dy,
      gun: flight.gun,
      angle: flight.angle,
      speed: flight.speed,
      born,
      start: flight.start,
      range: flight.range,
      reach: flight.reach,
      blocker: flight.blocker,
      owner,
      team: owner.team,
      life: owner.spawnedAt,
      shot: owner.shots,
      pellet,
      radius: gun.bulletSize,
      damage: amount,
      critical,
      time: born,
      at: flight.start,
    }),
  );
  owner.firedAt = world.tick;
  for (const bullet of bullets) addEntity(world, bullet);
  world.events.push({ type: 'shot', shooter: owner, shot, bullets });
}

export const bulletKind: EntityKind<Bullet> = { id: 'bullet', channel: 'flight', act: fly };

/** A body that is catching up on late inputs takes several steps in a tick. */
const FASTEST_BODY = TOP_SPEED * MAX_STEPS_PER_TICK;

/** When a bullet meets a body, and how far it has then flown. */
interface Touch {
  body: Body;
  time: number;
  at: number;
}

function fly(world: World, bullet: Bullet): void {
  if (bullet.blocker && !isSolid(world.terrain, bullet.blocker)) aimFlight(bullet, world.terrain, bullet.at);
  let first: Touch | null = null;
  for (const body of bodiesNearPath(world, bullet)) {
    const touch = body === bullet.owner || isAllyOf(bullet, body) ? null : firstTouch(world, bullet, body);
    if (touch && (!first || touch.at < first.at)) first = touch;
  }
  bullet.time = first?.time ?? world.tick;
  bullet.at = first?.at ?? Math.min(bullet.reach, travelled(bullet, world.tick));
  if (!first && bullet.at < bullet.reach) return;
  bullet.alive = false;
  const target = first?.body ?? (bullet.blocker && crateOf(world, bullet.blocker));
  if (target) damage(world, target, bullet.damage, bullet.owner, bullet);
}

function bodiesNearPath(world: World, bullet: Bullet): readonly Body[] {
  const end = Math.min(bullet.reach, travelled(bullet, world.tick));
  const middle = (bullet.at + end) / 2;
  const x = bullet.x + bullet.dx * middle;
  const y = bullet.y + bullet.dy * middle;
  const slack = MAX_BODY_RADIUS + bullet.radius + FASTEST_BODY * (world.tick - bullet.time);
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
function firstTouch(world: World, bullet: Bullet, body: Body): Touch | null {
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
