import {
  angleTo,
  bounceFlight,
  bulletTypeOf,
  distance,
  distanceAside,
  type Flight,
  lerp,
  NOTHING,
  type Point,
  type Rules,
  sweepCircle,
  type Terrain,
  TICK_RATE,
  travelled,
  turnFlight,
} from '@guncircle/shared';
import type { ShownBullet } from './frame.ts';

/** Something that a bullet can be seen to hit. Speeds are in units a second. */
export interface Target {
  id: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  radius: number;
}

/** A bullet as this client flies it. */
export interface Tracer {
  flight: Flight;
  radius: number;
  critical: boolean;
  /** An ally's. */
  friendly: boolean;
  /** How far along it was last shown, and how far it may go. */
  at: number;
  end: number;
  /** It may bounce or home, so its path is known only as far as its next turn. */
  mayTurn: boolean;
  /** The turns that the server has told of and that it has yet to take, the next first. */
  turns: { at: number; angle: number }[];
  /** It is not stopped by what it touches, but only by the server's word. */
  pierces: boolean;
  /** What it was seen to hit. The server decides whether it did. */
  touched: Target | null;
}

export function createTracer(rules: Rules, flight: Flight, critical: boolean): Tracer {
  const { bulletSize: radius, homing, pierce } = bulletTypeOf(rules, flight);
  const mayTurn = homing > 0 || flight.bounces > 0;
  const end = mayTurn ? flight.range : flight.reach;
  return {
    flight,
    radius,
    critical,
    friendly: false,
    at: flight.start,
    end,
    mayTurn,
    turns: [],
    pierces: pierce > 0,
    touched: null,
  };
}

export function turnTracer(tracer: Tracer, tick: number, angle: number): void {
  tracer.turns.push({ at: travelled(tracer.flight, tick), angle });
}

export const isFlying = (tracer: Tracer): boolean => tracer.at < tracer.end;

export function stopTracer(tracer: Tracer, tick: number): void {
  tracer.end = Math.min(tracer.end, travelled(tracer.flight, tick));
}

/** Swings a flight about its origin, by as little as brings it within `slack` of a point. */
export function swingTracer(tracer: Tracer, to: Point, slack: number): void {
  const { flight } = tracer;
  const aside = distanceAside(flight, to);
  const gap = distance(flight, to);
  if (Math.abs(aside) <= slack) return;
  const angle = angleTo(flight, to) - Math.asin((Math.sign(aside) * slack) / gap);
  tracer.flight = { ...flight, dx: Math.cos(angle), dy: Math.sin(angle) };
}

/** Moves a tracer on to a moment of its flight, and stops it at the first target in the way. */
export function flyTracer(
  tracer: Tracer,
  terrain: Terrain,
  tick: number,
  ticksPassed: number,
  targets: readonly Target[],
): void {
  const { flight, turns } = tracer;
  const goal = travelled(flight, tick);
  while (tracer.mayTurn) {
    const corner = Math.min(flight.reach, turns[0]?.at ?? Infinity);
    if (goal < corner) break;
    flyStraight(tracer, corner, ticksPassed, targets);
    if (!isFlying(tracer)) return;
    const turn = corner < flight.reach && turns.shift();
    if (turn) turnFlight(flight, terrain, turn.at, turn.angle);
    else if (!bounceFlight(flight, terrain)) tracer.end = corner;
  }
  flyStraight(tracer, goal, ticksPassed, targets);
}

function flyStraight(tracer: Tracer, goal: number, ticksPassed: number, targets: readonly Target[]): void {
  const { x, y, dx, dy } = tracer.flight;
  const from = tracer.at;
  const to = Math.min(tracer.end, Math.max(from, goal));
  const seconds = ticksPassed / TICK_RATE;
  let first = Infinity;
  for (const target of tracer.pierces ? NOTHING : targets) {
    const share = sweepCircle(
      x + dx * from - (target.x - target.vx * seconds),
      y + dy * from - (target.y - target.vy * seconds),
      x + dx * to - target.x,
      y + dy * to - target.y,
      target.radius + tracer.radius,
    );
    if (share >= first) continue;
    first = share;
    tracer.touched = target;
    tracer.end = lerp(from, to, share);
  }
  tracer.at = to;
}

export function showTracer({ flight, at, critical, friendly }: Tracer, own: boolean): ShownBullet {
  const speed = flight.speed * TICK_RATE;
  return {
    x: flight.x + flight.dx * at,
    y: flight.y + flight.dy * at,
    vx: flight.dx * speed,
    vy: flight.dy * speed,
    own,
    friendly,
    critical,
    gun: flight.gun,
    travelled: at - Math.max(0, flight.start),
  };
}
