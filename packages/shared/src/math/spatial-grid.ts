import type { Point, Rect } from './geometry.ts';

/** Finds things by place in a square world. Anything outside the square counts as in the nearest cell. */
export class SpatialGrid<T> {
  private readonly cellSize: number;
  private readonly side: number;
  private readonly cells: T[][];
  /** How much of each cell is in use. Cells keep their room, so refilling the grid allocates nothing. */
  private readonly counts: Uint32Array;

  constructor(worldSize: number, cellSize: number) {
    this.cellSize = cellSize;
    this.side = Math.ceil(worldSize / cellSize);
    this.cells = Array.from({ length: this.side * this.side }, () => []);
    this.counts = new Uint32Array(this.cells.length);
  }

  clear(): void {
    this.counts.fill(0);
  }

  add(item: T, at: Point): void {
    this.push(this.cellAt(at), item);
  }

  /** Files an item under every cell that it touches, so a query may list it more than once. */
  addArea(item: T, area: Rect): void {
    for (let row = this.line(area.y); row <= this.line(area.y + area.height); row++) {
      for (let column = this.line(area.x); column <= this.line(area.x + area.width); column++) {
        this.push(row * this.side + column, item);
      }
    }
  }

  remove(item: T, at: Point): void {
    const index = this.cellAt(at);
    const cell = this.cells[index] as T[];
    const last = (this.counts[index] as number) - 1;
    const place = cell.indexOf(item);
    if (place < 0 || place > last) return;
    cell[place] = cell[last] as T;
    cell.length = last;
    this.counts[index] = last;
  }

  /** Everything in the cells that a box touches: a superset of what is in the box. */
  inBox(left: number, top: number, right: number, bottom: number): readonly T[] {
    const { side, counts, cells } = this;
    const width = this.line(right) - this.line(left);
    const first = this.line(top) * side + this.line(left);
    const last = this.line(bottom) * side + this.line(left);
    // Counting first lets the result be made at its full size, which is quicker than growing it.
    let total = 0;
    for (let row = first; row <= last; row += side) {
      for (let index = row; index <= row + width; index++) total += counts[index] as number;
    }
    if (total === 0) return NOTHING;
    const found = new Array<T>(total);
    let filled = 0;
    for (let row = first; filled < total; row += side) {
      for (let index = row; index <= row + width; index++) {
        const count = counts[index] as number;
        for (let place = 0; place < count; place++) found[filled++] = (cells[index] as T[])[place] as T;
      }
    }
    return found;
  }

  /** The cell that holds a point, without copying it if it can be helped. Good until the grid next changes. */
  at(point: Point): readonly T[] {
    const index = this.cellAt(point);
    const count = this.counts[index] as number;
    if (count === 0) return NOTHING;
    const cell = this.cells[index] as T[];
    return count === cell.length ? cell : cell.slice(0, count);
  }

  near(point: Point, reach: number): readonly T[] {
    return this.inBox(point.x - reach, point.y - reach, point.x + reach, point.y + reach);
  }

  inRect(rect: Rect): readonly T[] {
    return this.inBox(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height);
  }

  private push(index: number, item: T): void {
    const count = this.counts[index] as number;
    (this.cells[index] as T[])[count] = item;
    this.counts[index] = count + 1;
  }

  private line(coordinate: number): number {
    const line = coordinate / this.cellSize;
    return line >= this.side ? this.side - 1 : line > 0 ? line | 0 : 0;
  }

  private cellAt(point: Point): number {
    return this.line(point.y) * this.side + this.line(point.x);
  }
}

const NOTHING: readonly never[] = [];
