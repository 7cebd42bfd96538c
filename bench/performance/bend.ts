import { angleTo, distance, type Point, shortestTurn } from '@guncircle/shared';

/** How a bullet's drawn path differs from its true one. */
export interface Bend {
  /** The widest angle between two of its steps from frame to frame, in degrees. A straight path has none. */
  turn: number;
  /** The furthest that it strays from a straight line between its two ends, in world units. */
  bow: number;
  /** The angle between that line and the true flight, in degrees. */
  slant: number;
}

const degrees = (radians: number): number => (Math.abs(radians) * 180) / Math.PI;

/** `path` is where it was drawn on each frame, and `angle` its true direction in radians. */
export function bendOf(path: Point[], angle: number): Bend {
  const points = path.filter((point, index) => index === 0 || distance(point, path[index - 1] as Point) > 0.01);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last || first === last) return { turn: 0, bow: 0, slant: 0 };
  const chord = angleTo(first, last);
  const steps = points.slice(1).map((point, index) => shortestTurn(chord, angleTo(points[index] as Point, point)));
  const asides = points.map(({ x, y }) => Math.abs((x - first.x) * Math.sin(chord) - (y - first.y) * Math.cos(chord)));
  return {
    turn: degrees(Math.max(...steps) - Math.min(...steps)),
    bow: Math.max(...asides),
    slant: degrees(shortestTurn(angle, chord)),
  };
}
