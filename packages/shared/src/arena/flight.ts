import { cosSteps, sinSteps, wrapSteps } from '../math/angle.ts';
import type { Ray } from '../math/geometry.ts';
import { noise } from '../math/random.ts';
import { gunOf, type Rules } from './branch-system.ts';
import { TICK_RATE } from './constants.ts';
import type { Shot } from './gun-system.ts';
import { castRay, type Obstacle, type Terrain } from './terrain.ts';

/** A bullet's straight path. Distances count from the ray's origin, where it is first seen. */
export interface Flight extends Ray {
  gun: number;
  /** The direction again, in steps of a turn. */
  angle: number;
  /** World units a tick. */
  speed: number;
  /** The tick at which it is at the origin. */
  born: number;
  /** Where hit tests begin: behind the barrel's tip, so that a barrel cannot reach past anything. */
  start: number;
  range: number;
  /** Where it stops unless it hits someone first. */
  reach: number;
  /** What stops it there. */
  blocker: Obstacle | null;
}

export function createFlight(
  origin: Pick<Flight, 'x' | 'y' | 'angle' | 'gun' | 'speed' | 'range'>,
  born: number,
  start: number,
): Flight {
  const { x, y, angle, gun, speed, range } = origin;
  return {
    x,
    y,
    dx: cosSteps(angle),
    dy: sinSteps(angle),
    gun,
    angle,
    speed,
    born,
    start,
    range,
    reach: range,
    blocker: null,
  };
}

/** Works out where a flight stops, looking on from `from`. */
export function aimFlight(flight: Flight, terrain: Terrain, from: number = flight.start): void {
  const blockage = castRay(terrain, flight, from, flight.range);
  const toSide = flight.dx === 0 ? Infinity : ((flight.dx > 0 ? terrain.size : 0) - flight.x) / flight.dx;
  const toEnd = flight.dy === 0 ? Infinity : ((flight.dy > 0 ? terrain.size : 0) - flight.y) / flight.dy;
  flight.reach = blockage?.at ?? Math.min(flight.range, toSide, toEnd);
  flight.blocker = blockage?.obstacle ?? null;
}

/** The flights of a shot's pellets, from the barrel's tip. */
export function flightsOf(rules: Rules, terrain: Terrain, shot: Shot, born: number): Flight[] {
  const { gun, speed, range, spread } = shot.ballistics;
  const { pellets, barrelLength } = gunOf(rules, shot.ballistics);
  const x = shot.x + cosSteps(shot.angle) * barrelLength;
  const y = shot.y + sinSteps(shot.angle) * barrelLength;
  const flights: Flight[] = [];
  for (let pellet = 0; pellet < pellets; pellet++) {
    // Each pellet has its own slice of the cone, so a volley has no lucky clumps or gaps.
    const offset = Math.round(((pellet + noise(shot.pattern, pellet)) / pellets - 0.5) * spread);
    const angle = wrapSteps(shot.angle + offset);
    const flight = createFlight({ x, y, angle, gun, speed: speed / TICK_RATE, range }, born, -barrelLength);
    aimFlight(flight, terrain);
    flights.push(flight);
  }
  return flights;
}

export const travelled = (flight: Flight, tick: number): number => (tick - flight.born) * flight.speed;
