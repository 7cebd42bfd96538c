import type { Vector } from '@guncircle/shared';
import { AXES } from '../vector-words.ts';
import { FLOOR, flatten, HEIGHT } from './isometric.ts';
import { type Box, keptInFrame, sizeOf } from './label-room.ts';

const BEYOND = FLOOR + 14;

/** An axis's name, beyond its end and shifted `side` half-widths so as to clear the floor, but within the frame. */
function endAt(name: string, at: Vector, side: number, textSize: number): Box & { name: string } {
  const { x, y } = flatten(at);
  const { width, height } = sizeOf(name, textSize);
  return { name, ...keptInFrame({ x: x + (side * width) / 2, y, width, height }) };
}

export const axisLabels = (textSize: number): (Box & { name: string })[] => [
  endAt(AXES[0][0], [-BEYOND, 0, 0], -1, textSize),
  endAt(AXES[0][1], [BEYOND, 0, 0], 1, textSize),
  endAt(AXES[1][0], [0, -BEYOND, 0], -1, textSize),
  endAt(AXES[1][1], [0, BEYOND, 0], 1, textSize),
  endAt(AXES[2][0], [0, 0, -HEIGHT - 14], 0, textSize),
  endAt(AXES[2][1], [0, 0, HEIGHT + 14], 0, textSize),
];
