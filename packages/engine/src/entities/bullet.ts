import {
  aimFlight,
  clamp,
  flightsOf,
  gunOf,
  isClearBetween,
  isSolid,
  lerp,
  MAX_BODY_RADIUS,
  MAX_REWIND_TICKS,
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
  const born = clamp(viewTick, Math.max(0, world.tick - MAX_REWIND_TICKS), world.tick);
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

function fly(world: World, bullet: Bullet): void {
  if (bullet.blocker && !isSolid(world.terrain, bullet.blocker)) aimFlight(bullet, world.terrain, bullet.at);
  const candidates = bodiesNearPath(world, bullet);
  do {
    const time = Math.min(world.tick, Math.floor(bullet.time) + 1);
    const at = Math.min(bullet.reach, travelled(bullet, time));
    if (candidates.length > 0 && strike(world, bullet, candidates, time, at)) return;
    bullet.time = time;
    bullet.at = at;
  } while (bullet.time < world.tick && bullet.at < bullet.reach);

  if (bullet.at < bullet.reach) return;
  bullet.alive = false;
  const crate = bullet.blocker && crateOf(world, bullet.blocker);
  if (crate) damage(world, crate, bullet.damage, bullet.owner, bullet);
}

function bodiesNearPath(world: World, bullet: Bullet): readonly Body[] {
  const end = Math.min(bullet.reach, travelled(bullet, world.tick));
  const middle = (bullet.at + end) / 2;
  const x = bullet.x + bullet.dx * middle;
  const y = bullet.y + bullet.dy * middle;
  // A body that is catching up on late inputs takes several steps in a tick.
  const slack = MAX_BODY_RADIUS + bullet.radius + TOP_SPEED * MAX_STEPS_PER_TICK * (world.tick - bullet.time);
  const halfWidth = Math.abs(bullet.dx) * (end - middle) + slack;
  const halfHeight = Math.abs(bullet.dy) * (end - middle) + slack;
  return world.bodyGrid.inBox(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
}

/** A bullet can be wider than a wall is thick, and so touch a body that is pressed against the far side. */
function isBehindWall({ terrain }: World, bullet: Bullet, at: number, { history }: Body, time: number): boolean {
  // Just short of its position, which may be on the wall's very face.
  const point = pointAlong(bullet, Math.max(bullet.start, at - 0.01));
  return !isClearBetween(terrain, point, { x: rewind(history.xs, time), y: rewind(history.ys, time) });
}

/** Sweeps a bullet on to `time` and `at` against bodies that move meanwhile, and hits the first. */
function strike(world: World, bullet: Bullet, candidates: readonly Body[], time: number, at: number): boolean {
  let victim: Body | null = null;
  let first = Infinity;
  for (const body of candidates) {
    if (body === bullet.owner || isAllyOf(bullet, body)) continue;
    const share = sweepCircle(
      bullet.x + bullet.dx * bullet.at - rewind(body.history.xs, bullet.time),
      bullet.y + bullet.dy * bullet.at - rewind(body.history.ys, bullet.time),
      bullet.x + bullet.dx * at - rewind(body.history.xs, time),
      bullet.y + bullet.dy * at - rewind(body.history.ys, time),
      body.radius + bullet.radius,
    );
    if (
      share < first &&
      !isBehindWall(world, bullet, lerp(bullet.at, at, share), body, lerp(bullet.time, time, share))
    ) {
      first = share;
      victim = body;
    }
  }
  if (!victim) return false;
  bullet.time = lerp(bullet.time, time, first);
  bullet.at = lerp(bullet.at, at, first);
  bullet.alive = false;
  damage(world, victim, bullet.damage, bullet.owner, bullet);
  return true;
}
