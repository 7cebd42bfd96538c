import { type ArenaMap, clamp, covers, length, type ObstacleKind, type Point } from '@guncircle/shared';
import FlatQueue from 'flatqueue';

const CELL = 40;
const CLEARANCE = 28;
/** Bounds the time that one search can take. A longer way is found a piece at a time. */
const MAX_CELLS_SEARCHED = 600;
/** Blocked cells cost more but are not forbidden, so a search can start and end hard against a wall. */
const CLOSE_COST = 6;

/** Not doors, which zombies walk through. */
const BARRIERS: ObstacleKind[] = ['wall', 'crate', 'barrel', 'outpost', 'fence'];

const OPEN = 0;
const CLOSE = 1;
const SOLID = 2;

/** Where a body can walk. Crates count as standing, whether they do or not. */
export interface NavGrid {
  side: number;
  cells: Uint8Array;
  /** Scratch space for searches. A cell's cost and parent hold only if its stamp is the current one. */
  stamp: number;
  stamps: Uint32Array;
  costs: Float32Array;
  parents: Int32Array;
}

export function createNavGrid(map: ArenaMap): NavGrid {
  const side = Math.ceil(map.size / CELL);
  const cells = new Uint8Array(side * side).fill(OPEN);
  const firstLine = (from: number): number => Math.max(0, Math.ceil(from / CELL - 0.5));
  const lastLine = (to: number): number => Math.min(side - 1, Math.floor(to / CELL - 0.5));
  for (const obstacle of map.obstacles) {
    const { kind, x, y, width, height } = obstacle;
    if (!BARRIERS.includes(kind)) continue;
    // The solid core is at least a cell thick, so that no path can step over a thin wall.
    for (const [margin, mark] of [
      [CLEARANCE, CLOSE],
      [Math.max(CELL / 4, (CELL - Math.min(width, height)) / 2), SOLID],
    ] as const) {
      for (let row = firstLine(y - margin); row <= lastLine(y + height + margin); row++) {
        for (let column = firstLine(x - margin); column <= lastLine(x + width + margin); column++) {
          if (covers(obstacle, (column + 0.5) * CELL, (row + 0.5) * CELL, margin))
            cells[row * side + column] = Math.max(cells[row * side + column] as number, mark);
        }
      }
    }
  }
  const count = cells.length;
  return {
    side,
    cells,
    stamp: 0,
    stamps: new Uint32Array(count),
    costs: new Float32Array(count),
    parents: new Int32Array(count),
  };
}

const frontier = new FlatQueue<number>();

/** An A* search. Gives the way to `goal`, or as far towards it as was searched, with the first step last. */
export function findPath(nav: NavGrid, from: Point, goal: Point): Point[] {
  const { side, cells, stamps, costs, parents } = nav;
  const line = (value: number): number => clamp(Math.floor(value / CELL), 0, side - 1);
  const goalColumn = line(goal.x);
  const goalRow = line(goal.y);
  const start = line(from.y) * side + line(from.x);
  if (start === goalRow * side + goalColumn) return [];
  const stamp = ++nav.stamp;
  stamps[start] = stamp;
  costs[start] = 0;
  frontier.clear();
  frontier.push(start, 0);

  let nearest = start;
  let nearestGap = Infinity;
  for (let searched = 0; searched < MAX_CELLS_SEARCHED && frontier.length > 0 && nearestGap > 0; searched++) {
    const cell = frontier.pop() as number;
    const column = cell % side;
    const row = (cell - column) / side;
    for (let nextRow = Math.max(0, row - 1); nextRow <= Math.min(side - 1, row + 1); nextRow++) {
      for (let nextColumn = Math.max(0, column - 1); nextColumn <= Math.min(side - 1, column + 1); nextColumn++) {
        const next = nextRow * side + nextColumn;
        if (cells[next] === SOLID) continue;
        const diagonal = nextRow !== row && nextColumn !== column;
        const cost = (costs[cell] as number) + (diagonal ? 1.5 : 1) * (cells[next] === CLOSE ? CLOSE_COST : 1);
        if (stamps[next] === stamp && (costs[next] as number) <= cost) continue;
        stamps[next] = stamp;
        costs[next] = cost;
        parents[next] = cell;
        const gap = length(nextColumn - goalColumn, nextRow - goalRow);
        // Weighting the gap searches far fewer cells, for a way that is nearly as short.
        frontier.push(next, cost + gap * 1.6);
        if (gap < nearestGap) {
          nearest = next;
          nearestGap = gap;
        }
      }
    }
  }

  const path: Point[] = [];
  for (let cell = nearest; cell !== start; cell = parents[cell] as number) {
    path.push({ x: ((cell % side) + 0.5) * CELL, y: (Math.floor(cell / side) + 0.5) * CELL });
  }
  return path;
}
