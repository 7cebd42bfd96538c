import { PLAYER_RADIUS } from '../arena/constants.ts';
import { isBreakable, isPad, type Obstacle, type Terrain } from '../arena/terrain.ts';
import type { Rect } from '../math/geometry.ts';
import { BARRIER_KINDS, findGaps } from './gaps.ts';
import { distanceFrom } from './shapes.ts';

/** The side of a square of the ground. */
export const CELL = 20;
/** A gap this wide has an unbroken line of cells through it, however it lies. */
export const SURE_GAP = 2 * PLAYER_RADIUS + CELL;

/** What a cell is like to stand in. An obstacle's id plus `onObstacle` is that door or pad. The highest counts. */
export const Footing = { open: 0, hazard: 1, breakable: 2, onObstacle: 3, blocked: 0xffff } as const;

/** A step between two cells could cut through a gap as narrow as this, which no body fits. */
const NARROWEST_CUT = 30;

function footingOf(obstacle: Obstacle): number {
  if (BARRIER_KINDS.includes(obstacle.kind)) return Footing.blocked;
  if (obstacle.kind === 'door' || isPad(obstacle)) return Footing.onObstacle + obstacle.id;
  if (isBreakable(obstacle)) return Footing.breakable;
  return obstacle.kind === 'hazard' ? Footing.hazard : Footing.open;
}

/** Row by row, as a player finds it. Crates count as standing, whether they do or not. */
export function surveyFooting(terrain: Terrain, side: number): Uint16Array {
  const cells = new Uint16Array(side * side);
  const mark = (shape: Rect & Pick<Obstacle, 'radius' | 'slant'>, margin: number, footing: number): void => {
    const first = (from: number): number => Math.max(0, Math.ceil((from - margin) / CELL - 0.5));
    const last = (to: number): number => Math.min(side - 1, Math.floor((to + margin) / CELL - 0.5));
    const [left, right, bottom] = [first(shape.x), last(shape.x + shape.width), last(shape.y + shape.height)];
    for (let row = first(shape.y); row <= bottom; row++) {
      for (let column = left, cell = row * side + left; column <= right; column++, cell++) {
        if ((cells[cell] as number) >= footing) continue;
        if (distanceFrom(shape, (column + 0.5) * CELL, (row + 0.5) * CELL) < margin) cells[cell] = footing;
      }
    }
  };
  const block = (x: number, y: number, width: number, height: number, margin: number): void =>
    mark({ x, y, width, height, radius: 0, slant: null }, margin, Footing.blocked);

  for (const obstacle of terrain.obstacles) mark(obstacle, PLAYER_RADIUS, footingOf(obstacle));
  const { size } = terrain;
  for (const edge of [-CELL, size]) {
    block(edge, 0, CELL, size, PLAYER_RADIUS);
    block(0, edge, size, CELL, PLAYER_RADIUS);
  }
  for (const { x, y } of findGaps(terrain, NARROWEST_CUT, 2 * PLAYER_RADIUS)) block(x, y, 0, 0, 0.8 * CELL);
  return cells;
}
