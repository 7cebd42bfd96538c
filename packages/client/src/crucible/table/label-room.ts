import { FRAME, type Point } from './isometric.ts';

/** Placed by its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

const DIRECTIONS = 12;
const GAPS = [14, 34, 58];

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width / 2, b.x + b.width / 2) - Math.max(a.x - a.width / 2, b.x - b.width / 2)) *
  Math.max(0, Math.min(a.y + a.height / 2, b.y + b.height / 2) - Math.max(a.y - a.height / 2, b.y - b.height / 2));

/** Moves a label off the point that it names, to where it covers least. It prefers to be near, and on the outer side. */
export function findRoom(label: Box, taken: Box[]): Box {
  const spots = GAPS.flatMap((gap) =>
    Array.from({ length: DIRECTIONS }, (_, turn) => {
      const angle = (2 * Math.PI * turn) / DIRECTIONS;
      const reach = (along: number, size: number): number => Math.max(-1, Math.min(1, along * 1.5)) * (size / 2 + gap);
      const box = {
        ...label,
        x: label.x + reach(Math.cos(angle), label.width),
        y: label.y + reach(Math.sin(angle), label.height),
      };
      const lost = taken.reduce((sum, other) => sum + shared(box, other), shared(box, box) - shared(box, FRAME));
      return { box, cost: lost + gap - Math.hypot(box.x, box.y) / 4 };
    }),
  );
  return spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best)).box;
}
