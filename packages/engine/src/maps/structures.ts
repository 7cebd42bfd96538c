import {
  between,
  centreOf,
  MAP_GRAIN,
  type ObstacleKind,
  type ObstacleShape,
  type Random,
  type Rect,
} from '@guncircle/shared';

/** Structures keep this far from each other and from the edge. None but a vault encloses anything, so no pocket is sealed. */
export const LANE = 140;
const WALL = 30;
const CRATE = 60;
const BARREL = 40;

interface Structure {
  kind: ObstacleKind;
  /** How many there are for each million square units. */
  density: number;
  /** Its parts, measured from its top left corner. */
  parts(size: (low: number, high: number) => number): Rect[];
}

export const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

// Large structures come first, while there is room for them.
export const STRUCTURES: Structure[] = [
  {
    kind: 'wall',
    density: 0.3,
    parts(size) {
      const width = size(260, 360);
      const depth = size(120, 180);
      return [rect(0, 0, width, WALL), rect(0, WALL, WALL, depth), rect(width - WALL, WALL, WALL, depth)];
    },
  },
  { kind: 'slow', density: 0.45, parts: (size) => [rect(0, 0, size(240, 400), size(180, 300))] },
  {
    kind: 'wall',
    density: 0.7,
    parts: (size) => [rect(0, 0, size(160, 320), WALL), rect(0, WALL, WALL, size(120, 240))],
  },
  { kind: 'cover', density: 0.85, parts: (size) => [rect(0, 0, size(170, 290), size(130, 210))] },
  { kind: 'wall', density: 0.8, parts: (size) => [rect(0, 0, size(180, 380), WALL)] },
  { kind: 'wall', density: 0.4, parts: (size) => [rect(0, 0, size(70, 120), size(70, 120))] },
  { kind: 'crate', density: 0.6, parts: () => [rect(0, 0, CRATE, CRATE), rect(CRATE, 0, CRATE, CRATE)] },
  { kind: 'crate', density: 1.1, parts: () => [rect(0, 0, CRATE, CRATE)] },
  // Near enough to set each other off, and far enough apart to walk between.
  { kind: 'barrel', density: 0.35, parts: () => [0, 1, 2].map((at) => rect(120 * at, 40 * (at % 2), BARREL, BARREL)) },
  { kind: 'barrel', density: 0.6, parts: () => [rect(0, 0, BARREL, BARREL)] },
];

export const measure = (random: Random, low: number, high: number): number =>
  Math.floor(between(random, low, high) / MAP_GRAIN) * MAP_GRAIN;

export const drawParts = ({ parts }: Structure, random: Random): Rect[] =>
  turnAtRandom(
    parts((low, high) => measure(random, low, high)),
    random,
  );

/** A random position for a shape, a lane clear of the edges. */
export function drawPlot(size: number, { width, height }: Pick<Rect, 'width' | 'height'>, random: Random): Rect {
  return rect(measure(random, LANE, size - LANE - width), measure(random, LANE, size - LANE - height), width, height);
}

export const build = (kind: ObstacleKind, plot: Rect, parts: Rect[]): ObstacleShape[] =>
  parts.map((part) => {
    const box = rect(plot.x + part.x, plot.y + part.y, part.width, part.height);
    return kind === 'barrel' ? { kind, ...centreOf(box), radius: BARREL / 2 } : { kind, ...box };
  });

export const boundsOf = (parts: Rect[]): Rect =>
  rect(
    0,
    0,
    Math.max(...parts.map(({ x, width }) => x + width)),
    Math.max(...parts.map(({ y, height }) => y + height)),
  );

function turnAtRandom(parts: Rect[], random: Random): Rect[] {
  let turned = parts;
  for (let quarters = Math.floor(random() * 4); quarters > 0; quarters--) {
    const bottom = boundsOf(turned).height;
    turned = turned.map(({ x, y, width, height }) => rect(bottom - y - height, x, height, width));
  }
  return turned;
}
