import {
  angleTo,
  distance,
  distanceAside,
  type Flight,
  gunOf,
  lerp,
  type Point,
  type Rules,
  sweepCircle,
  TICK_RATE,
  travelled,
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
  /** What it was seen to hit. The server decides whether it did. */
  touched: Target | null;
}

export const createTracer = (rules: Rules, flight: Flight, critical: boolean): Tracer => ({
  flight,
  radius: gunOf(rules, flight).bulletSize,
  critical,
  friendly: false,
  at: flight.start,
  end: flight.reach,
  touched: null,
});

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
export function flyTracer(tracer: Tracer, tick: number, ticksPassed: number, targets: readonly Target[]): void {
  const { x, y, dx, dy } = tracer.flight;
  const from = tracer.at;
  const to = Math.min(tracer.end, Math.max(from, travelled(tracer.flight, tick)));
  const seconds = ticksPassed / TICK_RATE;
  let first = Infinity;
  for (const target of targets) {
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
    travelled: at,
  };
}
