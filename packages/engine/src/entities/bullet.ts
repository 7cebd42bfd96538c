import {
  aimFlight,
  type BulletType,
  bounceFlight,
  bulletTypeOf,
  clamp,
  cos,
  createFlight,
  type Flight,
  flightsOf,
  gunOf,
  isSolid,
  NO_TEAM,
  NOTHING,
  packMeans,
  pointAlong,
  type Shot,
  sin,
  statFactor,
  TICK_RATE,
  toSteps,
  travelled,
} from '@guncircle/shared';
import { afflict } from '../combat/afflictions.ts';
import { home } from '../combat/homing.ts';
import { firstTouch, type Touch } from '../combat/sweep.ts';
import { damage } from '../world/damage.ts';
import { addEntity } from '../world/entities.ts';
import type { Body, Bullet, Player } from '../world/entity-types.ts';
import { isPlayer } from '../world/entity-types.ts';
import { expectFractions } from '../world/fractions.ts';
import type { EntityKind, World } from '../world/world.ts';
import { explode } from './blast.ts';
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
  const power = statFactor(world.rules, owner, 'damage') * (critical ? CRITICAL_FACTOR : 1) * (shot.power ?? 1);
  const origin = { owner, power, critical, shot: owner.shots, means: packMeans('gun', shot.ballistics.gun) };
  const bullets = flightsOf(world.rules, world.terrain, shot, born).map((flight, pellet) =>
    addBullet(world, flight, origin, pellet),
  );
  owner.firedAt = world.tick;
  world.events.push({ type: 'shot', shooter: owner, shot, bullets });
}

/** Fires what a turret or a zombie does, from the edge of its body. `angle` is in radians. */
export function spit(
  world: World,
  from: Body,
  angle: number,
  type: BulletType,
  origin: Pick<Bullet, 'owner' | 'power' | 'means'>,
): void {
  const { range, bounces } = type;
  const x = from.x + cos(angle) * from.radius;
  const y = from.y + sin(angle) * from.radius;
  const gun = world.rules.bulletTypes.indexOf(type);
  const speed = Math.round(type.bulletSpeed) / TICK_RATE;
  const flight = createFlight({ x, y, angle: toSteps(angle), gun, speed, range, bounces }, world.tick, -from.radius);
  aimFlight(flight, world.terrain);
  addBullet(world, flight, { ...origin, critical: false, shot: 0 }, 0);
}

const BULLET_FRACTIONS: (keyof Bullet)[] = [
  'x',
  'y',
  'dx',
  'dy',
  'speed',
  'born',
  'start',
  'range',
  'reach',
  'radius',
  'power',
  'time',
  'at',
];

function addBullet(
  world: World,
  flight: Flight,
  { owner, power, critical, shot, means }: Pick<Bullet, 'owner' | 'power' | 'critical' | 'shot' | 'means'>,
  pellet: number,
): Bullet {
  // Spelled out because V8 gives spread objects a slower shape, and bullets are the hottest data.
  const bullet: Bullet = {
    kind: 'bullet',
    alive: true,
    x: flight.x,
    y: flight.y,
    dx: flight.dx,
    dy: flight.dy,
    gun: flight.gun,
    angle: flight.angle,
    speed: flight.speed,
    born: flight.born,
    start: flight.start,
    range: flight.range,
    reach: flight.reach,
    blocker: flight.blocker,
    bounces: flight.bounces,
    owner,
    team: isPlayer(owner) ? owner.team : NO_TEAM,
    life: isPlayer(owner) ? owner.spawnedAt : 0,
    shot,
    pellet,
    radius: bulletTypeOf(world.rules, flight).bulletSize,
    power,
    means,
    pierced: NOTHING,
    critical,
    time: flight.born,
    at: flight.start,
  };
  if (shot === 1) expectFractions(bullet, BULLET_FRACTIONS);
  return addEntity(world, bullet);
}

export const bulletKind: EntityKind<Bullet> = {
  id: 'bullet',
  channel: 'flight',
  caps: { perOwner: 600, perRoom: 6000 },
  act: fly,
};

/** Each pass of the loop ends at a body, at a wall or in the present. */
function fly(world: World, bullet: Bullet): void {
  const type = bulletTypeOf(world.rules, bullet);
  if (bullet.blocker && !isSolid(world.terrain, bullet.blocker)) aimFlight(bullet, world.terrain, bullet.at);
  while (bullet.alive) {
    const touch = firstTouch(world, bullet);
    if (touch) hitBody(world, bullet, type, touch);
    else if (travelled(bullet, world.tick) >= bullet.reach) meetReach(world, bullet, type);
    else {
      bullet.time = world.tick;
      bullet.at = travelled(bullet, world.tick);
      if (type.homing > 0) home(world, bullet, type.homing);
      return;
    }
  }
}

function hitBody(world: World, bullet: Bullet, type: BulletType, { body, time, at }: Touch): void {
  bullet.time = time;
  bullet.at = at;
  if (bullet.pierced.length < type.pierce) bullet.pierced = [...bullet.pierced, body];
  else bullet.alive = false;
  if (damage(world, body, type.damage * bullet.power, bullet.owner, bullet))
    afflict(world, body, type, bullet, bullet.power);
  if (!bullet.alive) detonate(world, bullet, type);
}

function meetReach(world: World, bullet: Bullet, type: BulletType): void {
  bullet.time = clamp(bullet.born + bullet.reach / bullet.speed, bullet.time, world.tick);
  bullet.at = bullet.reach;
  if (bounceFlight(bullet, world.terrain)) return;
  bullet.alive = false;
  const crate = bullet.blocker && crateOf(world, bullet.blocker);
  if (crate) damage(world, crate, type.damage * bullet.power, bullet.owner, bullet);
  detonate(world, bullet, type);
}

function detonate(world: World, bullet: Bullet, type: BulletType): void {
  if (!type.blast) return;
  const { owner, team, life, means, power } = bullet;
  // Just short of where it stopped, which may be on a wall's very face.
  const { x, y } = pointAlong(bullet, bullet.at - 1);
  const blast = { radius: type.blast.radius, damage: type.blast.damage * power, isGunfire: bullet.shot > 0 };
  const explosion = { x, y, owner, team, life, means, ...blast };
  for (const body of explode(world, explosion, bullet.time)) afflict(world, body, type, bullet, power);
}
