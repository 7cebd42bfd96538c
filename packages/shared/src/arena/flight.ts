import { cosSteps, degreesToSteps, FULL_TURN, sinSteps, toSteps, wrapSteps } from '../math/angle.ts';
import type { Ray } from '../math/geometry.ts';
import { angleTo, centreOf, type Point, pointAlong, type Rect } from '../math/geometry.ts';
import { noise } from '../math/random.ts';
import { intoFrame, upright } from '../math/slant.ts';
import { gunOf, type Rules } from './branch-system.ts';
import { TICK_RATE } from './constants.ts';
import type { Shot } from './gun-system.ts';
import { castRay, isBreakable, type Obstacle, type Terrain } from './terrain.ts';

/**
 * A bullet's path, as far as its next turn. Distances count from the ray's origin, where it is first seen. A turn moves
 * the origin to where a straight flight would have begun, so distances and times go on counting.
 */
export interface Flight extends Ray {
  /** An index into the rules' bullet types. */
  gun: number;
  /** The direction again, in steps of a turn. */
  angle: number;
  /** World units a tick. */
  speed: number;
  /** The tick at which it is at the origin. */
  born: number;
  /** Where hit tests begin: behind the barrel's tip, so that a barrel cannot reach past anything, or at its last turn. */
  start: number;
  range: number;
  /** Where it stops unless it hits someone first. */
  reach: number;
  /** What stops it there. */
  blocker: Obstacle | null;
  /** How many it has left. */
  bounces: number;
}

/** After a bounce, walls are looked for from this far on, or it would meet the same one again. */
const CLEAR_OF_WALL = 0.05;

export function createFlight(
  origin: Pick<Flight, 'x' | 'y' | 'angle' | 'gun' | 'speed' | 'range' | 'bounces'>,
  born: number,
  start: number,
): Flight {
  const { x, y, angle, gun, speed, range, bounces } = origin;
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
    bounces,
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

/** Sends a flight on at another angle from `at`. */
export function turnFlight(flight: Flight, terrain: Terrain, at: number, angle: number): void {
  const { x, y } = pointAlong(flight, at);
  flight.angle = wrapSteps(angle);
  flight.dx = cosSteps(angle);
  flight.dy = sinSteps(angle);
  flight.x = x - flight.dx * at;
  flight.y = y - flight.dy * at;
  flight.start = at;
  aimFlight(flight, terrain, at + CLEAR_OF_WALL);
}

/** For a flight that has come to its reach: whether it bounces, and so goes on. What can be broken takes the hit. */
export function bounceFlight(flight: Flight, terrain: Terrain): boolean {
  const { blocker, reach } = flight;
  if (flight.bounces === 0 || reach >= flight.range || (blocker && isBreakable(blocker))) return false;
  const arena = { x: 0, y: 0, width: terrain.size, height: terrain.size, radius: 0, slant: null };
  flight.bounces--;
  turnFlight(flight, terrain, reach, reflect(flight.angle, pointAlong(flight, reach), blocker ?? arena));
  return true;
}

/** The angle, in steps of a turn, at which something leaves the point where it met a shape's edge. */
function reflect(angle: number, point: Point, shape: Rect & Pick<Obstacle, 'radius' | 'slant'>): number {
  const { slant } = shape;
  if (slant) {
    const own = { ...upright(slant), radius: 0, slant: null };
    return slant.angle + reflect(angle - slant.angle, intoFrame(slant, point.x, point.y), own);
  }
  const centre = centreOf(shape);
  if (shape.radius > 0) return 2 * toSteps(angleTo(centre, point)) + FULL_TURN / 2 - angle;
  const fromSide = Math.abs(Math.abs(point.x - centre.x) - shape.width / 2);
  const fromEnd = Math.abs(Math.abs(point.y - centre.y) - shape.height / 2);
  return fromSide < fromEnd ? FULL_TURN / 2 - angle : -angle;
}

/** The flights of a shot's pellets, from the tip of each barrel. */
export function flightsOf(rules: Rules, terrain: Terrain, shot: Shot, born: number): Flight[] {
  const { gun, speed, range, spread } = shot.ballistics;
  const { pellets, barrels, barrelLength, bounces } = gunOf(rules, shot.ballistics);
  const flights: Flight[] = [];
  for (const degrees of barrels) {
    const heading = shot.angle + Math.round(degreesToSteps(degrees));
    const x = shot.x + cosSteps(heading) * barrelLength;
    const y = shot.y + sinSteps(heading) * barrelLength;
    for (let pellet = 0; pellet < pellets; pellet++) {
      // Each pellet has its own slice of the cone, so a volley has no lucky clumps or gaps.
      const offset = Math.round(((pellet + noise(shot.pattern, flights.length)) / pellets - 0.5) * spread);
      const angle = wrapSteps(heading + offset);
      const flight = createFlight({ x, y, angle, gun, speed: speed / TICK_RATE, range, bounces }, born, -barrelLength);
      aimFlight(flight, terrain);
      flights.push(flight);
    }
  }
  return flights;
}

export const travelled = (flight: Flight, tick: number): number => (tick - flight.born) * flight.speed;
