import type { Ability } from '../content/abilities.ts';
import type { Attack } from '../content/breeds.ts';
import { cos, sin } from '../math/angle.ts';
import { clamp, distance, distanceAhead, type Point, pointAlong } from '../math/geometry.ts';
import { PLAYER_RADIUS } from './constants.ts';

/** Ground that is about to be struck: all within `radius` of a line, which for a circle has the length 0. */
export interface Zone extends Point {
  radius: number;
  /** Radians. */
  angle: number;
  length: number;
}

/** How far to each side of their path a ramming player hits. */
export const RAM_REACH = PLAYER_RADIUS + 8;

export const circleZone = ({ x, y }: Point, radius: number): Zone => ({ x, y, radius, angle: 0, length: 0 });

/** The point of a zone's line that is nearest to another. */
export function nearestInZone(zone: Zone, point: Point): Point {
  const ray = { x: zone.x, y: zone.y, dx: cos(zone.angle), dy: sin(zone.angle) };
  return pointAlong(ray, clamp(distanceAhead(ray, point), 0, zone.length));
}

export const touchesZone = (zone: Zone, point: Point, radius: number): boolean =>
  distance(nearestInZone(zone, point), point) <= zone.radius + radius;

/** Where an ability strikes when its wind-up ends, if it is one that does. */
export function abilityZone(ability: Ability, { x, y }: Point, angle: number): Zone | null {
  if (ability.kind === 'shove') return circleZone({ x, y }, ability.radius);
  if (ability.kind === 'ram') return { x, y, angle, radius: RAM_REACH, length: ability.distance };
  return ability.kind === 'pull' ? { x, y, angle, radius: ability.width / 2, length: ability.range } : null;
}

/** The same for a zombie's attack. A barrage has warnings of its own, and a fan of spit is dodged as it flies. */
export function attackZone(attack: Attack, { x, y, radius }: Point & { radius: number }, angle: number): Zone | null {
  if (attack.kind === 'slam') return circleZone({ x, y }, attack.radius);
  if (attack.kind === 'charge') return { x, y, angle, radius, length: attack.distance };
  if (attack.kind !== 'spit' || attack.count > 1) return null;
  return { x, y, angle, radius: attack.bullet.bulletSize, length: attack.bullet.range };
}
