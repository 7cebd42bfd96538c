import {
  between,
  centreOf,
  MAP_GRAIN,
  type MapDocument,
  type Npc,
  type ObstacleKind,
  type ObstacleShape,
  overlaps,
  type Random,
  type Rect,
  seededRandom,
} from '@guncircle/shared';
import { layOutOutposts } from './outposts.ts';

/** Structures keep this far from each other and from the edge. None but a vault encloses anything, so no pocket is sealed. */
const LANE = 140;
const WALL = 30;
const CRATE = 60;
const BARREL = 40;
const POSITIONS_TRIED = 30;

interface Structure {
  kind: ObstacleKind;
  /** How many there are for each million square units. */
  density: number;
  /** Its parts, measured from its top left corner. */
  parts(size: (low: number, high: number) => number): Rect[];
}

const rect = (x: number, y: number, width: number, height: number): Rect => ({ x, y, width, height });

// Large structures come first, while there is room for them.
const STRUCTURES: Structure[] = [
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

export function generateMap(size: number, seed: number, npcs: readonly Npc[] = []): MapDocument {
  const random = seededRandom(seed);
  const measure = (low: number, high: number): number => Math.floor(between(random, low, high) / MAP_GRAIN) * MAP_GRAIN;
  const obstacles: ObstacleShape[] = [];
  const outposts = layOutOutposts(size, npcs, LANE, random);
  const plots = [...outposts.plots];
  for (const { kind, density, parts } of STRUCTURES) {
    for (let left = Math.round((density * size * size) / 1e6); left > 0; left--) {
      const shape = turnAtRandom(parts(measure), random);
      const { width, height } = boundsOf(shape);
      for (let attempt = 0; attempt < POSITIONS_TRIED; attempt++) {
        const plot = rect(measure(LANE, size - LANE - width), measure(LANE, size - LANE - height), width, height);
        if (plots.some((other) => overlaps(plot, other, LANE))) continue;
        plots.push(plot);
        for (const part of shape) {
          const box = rect(plot.x + part.x, plot.y + part.y, part.width, part.height);
          obstacles.push(kind === 'barrel' ? { kind, ...centreOf(box), radius: BARREL / 2 } : { kind, ...box });
        }
        break;
      }
    }
  }
  return { size, obstacles: [...obstacles, ...outposts.obstacles], markers: outposts.markers };
}

const boundsOf = (parts: Rect[]): Rect =>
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
