import {
  between,
  clamp,
  cos,
  distance,
  FIGHT_TICKS,
  lerp,
  type Marker,
  markerAt,
  type Point,
  packMeans,
  secondsToTicks,
  sin,
  TICK_RATE,
} from '@guncircle/shared';
import { damage } from '../world/damage.ts';
import { randomOpenPoint } from '../world/open-ground.ts';
import type { World } from '../world/world.ts';

/** The radius at the end of each stage, as a share of the map's side. The first covers the corners. */
const RADII = [0.72, 0.42, 0.26, 0.14, 0.06, 0];
const STAGES = RADII.length - 1;
/** The zone stands still for this share of each stage. */
const REST = 0.4;
const HARM_TICKS = secondsToTicks(0.5);
/** The share of full health that a second outside costs, at the start and once the zone has closed. */
const [FIRST_HARM, LAST_HARM] = [0.04, 0.2];

export interface Circle extends Point {
  radius: number;
}

/** Safe ground that closes in stages, each inside the one before. Clients are told only of the next. */
export interface Zone {
  circles: Circle[];
  /** From 0, until it has closed at 1. */
  progress: number;
}

export function createZone(world: World): Zone {
  const { random } = world;
  const { size } = world.terrain;
  const end = randomOpenPoint(world, random, {
    x: size * between(random, 0.35, 0.65),
    y: size * between(random, 0.35, 0.65),
  });
  const circles: Circle[] = [{ ...end, radius: 0 }];
  // From the last outwards, so that each holds the one after it.
  for (const share of RADII.slice(1, -1).toReversed()) {
    const inner = circles[0] as Circle;
    const radius = Math.round(share * size);
    const [angle, shift] = [between(random, 0, 2 * Math.PI), between(random, 0, 0.6) * (radius - inner.radius)];
    circles.unshift({
      x: clamp(inner.x + shift * cos(angle), 0, size),
      y: clamp(inner.y + shift * sin(angle), 0, size),
      radius,
    });
  }
  const second = circles[0] as Circle;
  const middle = { x: size / 2, y: size / 2 };
  const radius = Math.max((RADII[0] as number) * size, distance(middle, second) + second.radius);
  return { circles: [{ ...middle, radius }, ...circles], progress: 0 };
}

const stageOf = ({ progress }: Zone): number => Math.min(STAGES - 1, Math.floor(progress * STAGES));

export const nextCircle = (zone: Zone): Circle => zone.circles[stageOf(zone) + 1] as Circle;

export function circleOf(zone: Zone): Circle {
  const [from, to] = [zone.circles[stageOf(zone)] as Circle, nextCircle(zone)];
  const share = clamp((zone.progress * STAGES - stageOf(zone) - REST) / (1 - REST), 0, 1);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), radius: lerp(from.radius, to.radius, share) };
}

/** Call once a tick. */
export function harmOutsiders(world: World, zone: Zone): void {
  if (world.tick % HARM_TICKS !== 0) return;
  const circle = circleOf(zone);
  const share = (lerp(FIRST_HARM, LAST_HARM, zone.progress) * HARM_TICKS) / TICK_RATE;
  for (const player of world.players) {
    if (!player.alive || distance(player, circle) < circle.radius) continue;
    // No outpost shelters anyone from it.
    Object.assign(player, { fighting: FIGHT_TICKS, sheltered: false });
    const behind = { x: 2 * player.x - circle.x, y: 2 * player.y - circle.y, means: packMeans('zone') };
    damage(world, player, share * player.maxHp, null, behind);
  }
}

export function zoneMarkers(zone: Zone): Marker[] {
  const [now, next] = [circleOf(zone), nextCircle(zone)];
  return [
    markerAt('zone', now, { radius: Math.round(now.radius) }),
    markerAt('nextZone', next, { radius: next.radius }),
  ];
}
