import type { Obstacle, ObstacleKind, Terrain } from '../arena/terrain.ts';
import { centreOf, clamp, distance, lerp, type Point } from '../math/geometry.ts';
import { cornersOf, intoFrame, outOfFrame, type Slant } from '../math/slant.ts';
import { distanceFrom } from './shapes.ts';

/** These always stop a body. */
export const BARRIER_KINDS: ObstacleKind[] = ['wall', 'fence', 'window', 'outpost'];

/** The middle of the narrowest stretch between an obstacle and another, or the map's edge. */
export interface Gap extends Point {
  width: number;
  obstacle: Obstacle;
}

/** A circle counts as its centre. */
const coreOf = (obstacle: Obstacle): Slant =>
  obstacle.slant ?? {
    ...centreOf(obstacle),
    width: obstacle.width - 2 * obstacle.radius,
    height: obstacle.height - 2 * obstacle.radius,
    angle: 0,
  };

function nearestOn(core: Slant, point: Point): Point {
  const { x, y } = intoFrame(core, point.x, point.y);
  return outOfFrame(core, clamp(x, -core.width / 2, core.width / 2), clamp(y, -core.height / 2, core.height / 2));
}

const mean = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** Two shapes that do not cross are nearest at a corner of one. Between parallel sides, several corners tie. */
function gapBetween(obstacle: Obstacle, other: Obstacle): Gap {
  const [ours, theirs] = [coreOf(obstacle), coreOf(other)];
  const spans = [
    ...cornersOf(ours).map((from) => ({ from, to: nearestOn(theirs, from) })),
    ...cornersOf(theirs).map((to) => ({ from: nearestOn(ours, to), to })),
  ];
  const least = Math.min(...spans.map(({ from, to }) => distance(from, to)));
  const shortest = spans.filter(({ from, to }) => distance(from, to) < least + 0.5);
  const [from, to] = [mean(shortest.map((span) => span.from)), mean(shortest.map((span) => span.to))];
  const width = least - obstacle.radius - other.radius;
  const share = (obstacle.radius + width / 2) / (least || 1);
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), width, obstacle };
}

/** The open gaps that are at least `least` wide, and less than `most`. */
export function findGaps({ size, obstacles, grid }: Terrain, least: number, most: number): Gap[] {
  const isBarrier = ({ kind }: Obstacle): boolean => BARRIER_KINDS.includes(kind);
  const edges = [
    [-1, 0, 1, size],
    [size, 0, 1, size],
    [0, -1, size, 1],
    [0, size, size, 1],
  ].map(([x, y, width, height]) => ({ x, y, width, height, radius: 0, slant: null }) as Obstacle);
  const isOpen = ({ x, y, width }: Gap): boolean =>
    Math.min(x, y, size - x, size - y) > 0 &&
    !grid.at(x, y).some((other) => isBarrier(other) && distanceFrom(other, x, y) < width / 2 - 1);
  return obstacles.filter(isBarrier).flatMap((obstacle) => {
    const { x, y, width, height } = obstacle;
    const near = new Set(grid.inBox(x - most, y - most, x + width + most, y + height + most));
    const isAtEdge = Math.min(x, y, size - x - width, size - y - height) < most;
    return [...near]
      .filter((other) => other.id > obstacle.id && isBarrier(other))
      .concat(isAtEdge ? edges : [])
      .map((other) => gapBetween(obstacle, other))
      .filter((gap) => gap.width >= least && gap.width < most && isOpen(gap));
  });
}
