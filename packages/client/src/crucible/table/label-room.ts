import { FRAME, type Point } from './isometric.ts';

/** Placed by its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

const DIRECTIONS = 12;
const GAPS = [14, 34, 58, 90, 130, 180];
/** More than any cost of covering marks or of being far away. */
const COVERS_WORDS = 1e6;

/** Chinese, Japanese and Korean characters are square. */
const WIDE = /[\u2e80-\ud7ff\uff00-\uff60]/g;

/** Room enough for a line of bold text. */
export const sizeOf = (text: string, textSize: number): Pick<Box, 'width' | 'height'> => ({
  width: (text.length * 0.64 + (text.match(WIDE)?.length ?? 0) * 0.36) * textSize,
  height: textSize * 1.4,
});

export function keptInFrame(box: Box): Box {
  const within = (at: number, room: number): number => Math.max(-room / 2, Math.min(room / 2, at));
  return { ...box, x: within(box.x, FRAME.width - box.width), y: within(box.y, FRAME.height - box.height) };
}

const shared = (a: Box, b: Box): number =>
  Math.max(0, Math.min(a.x + a.width / 2, b.x + b.width / 2) - Math.max(a.x - a.width / 2, b.x - b.width / 2)) *
  Math.max(0, Math.min(a.y + a.height / 2, b.y + b.height / 2) - Math.max(a.y - a.height / 2, b.y - b.height / 2));

/**
 * Moves a label off the point that it names, to where it covers no words and the fewest marks. It prefers to be near,
 * and on the outer side.
 */
export function findRoom(label: Box, labels: Box[], marks: Box[]): Box {
  const spots = GAPS.flatMap((gap) =>
    Array.from({ length: DIRECTIONS }, (_, turn) => {
      const angle = (2 * Math.PI * turn) / DIRECTIONS;
      const reach = (along: number, size: number): number => Math.max(-1, Math.min(1, along * 1.5)) * (size / 2 + gap);
      const box = keptInFrame({
        ...label,
        x: label.x + reach(Math.cos(angle), label.width),
        y: label.y + reach(Math.sin(angle), label.height),
      });
      const covered = (others: Box[]): number => others.reduce((sum, other) => sum + shared(box, other), 0);
      return { box, cost: covered(labels) * COVERS_WORDS + covered(marks) + gap - Math.hypot(box.x, box.y) / 4 };
    }),
  );
  return spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best)).box;
}
