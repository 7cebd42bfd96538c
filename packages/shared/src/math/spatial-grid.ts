import type { Point, Rect } from './geometry.ts';

const END = -1;
const NOTHING: readonly never[] = [];
/** Scratch space for a query. */
const foundSlots: number[] = [];

/**
 * Finds things by position in a square world. Anything outside the square counts as in the nearest cell.
 * Each cell is a chain through two flat arrays, so refilling the grid allocates nothing.
 */
export class SpatialGrid<T> {
  private readonly cellSize: number;
  private readonly side: number;
  /** The first slot of each cell. */
  private readonly heads: Int32Array;
  /** By slot: its item, and the next slot in its cell. */
  private readonly items: T[] = [];
  private readonly nexts: number[] = [];
  private slotsUsed = 0;
  private readonly freeSlots: number[] = [];
  /** Answers to `at`, by cell, kept until the grid changes. */
  private remembered: (readonly T[] | undefined)[] | null = null;

  constructor(worldSize: number, cellSize: number) {
    this.cellSize = cellSize;
    this.side = Math.ceil(worldSize / cellSize);
    this.heads = new Int32Array(this.side * this.side).fill(END);
  }

  clear(): void {
    this.heads.fill(END);
    this.slotsUsed = this.freeSlots.length = 0;
    this.remembered = null;
  }

  add(item: T, at: Point): void {
    this.push(this.cellAt(at.x, at.y), item);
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
    const { heads, nexts } = this;
    const cell = this.cellAt(at.x, at.y);
    for (let slot = heads[cell] as number, before = END; slot !== END; before = slot, slot = nexts[slot] as number) {
      if (this.items[slot] !== item) continue;
      if (before === END) heads[cell] = nexts[slot] as number;
      else nexts[before] = nexts[slot] as number;
      this.freeSlots.push(slot);
      this.remembered = null;
      return;
    }
  }

  /** Everything in the cells that a box touches: a superset of what is in the box. */
  inBox(left: number, top: number, right: number, bottom: number): readonly T[] {
    const { side, heads, nexts, items } = this;
    const firstColumn = this.line(left);
    const width = this.line(right) - firstColumn;
    const last = this.line(bottom) * side + firstColumn;
    let count = 0;
    for (let row = this.line(top) * side + firstColumn; row <= last; row += side) {
      for (let cell = row; cell <= row + width; cell++) {
        for (let slot = heads[cell] as number; slot !== END; slot = nexts[slot] as number) foundSlots[count++] = slot;
      }
    }
    if (count === 0) return NOTHING;
    // Counted first, because an array that grows by pushing takes several times the memory.
    const found = new Array<T>(count);
    for (let index = 0; index < count; index++) found[index] = items[foundSlots[index] as number] as T;
    return found;
  }

  /** Everything in the cell that holds a point. Quick on a grid that never changes. */
  at(x: number, y: number): readonly T[] {
    const cell = this.cellAt(x, y);
    if (this.heads[cell] === END) return NOTHING;
    this.remembered ??= Array.from(this.heads, () => undefined);
    this.remembered[cell] ??= this.inBox(x, y, x, y);
    return this.remembered[cell];
  }

  near(point: Point, reach: number): readonly T[] {
    const { x, y } = point;
    return this.inBox(x - reach, y - reach, x + reach, y + reach);
  }

  inRect(rect: Rect): readonly T[] {
    return this.inBox(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height);
  }

  private push(cell: number, item: T): void {
    const slot = this.freeSlots.pop() ?? this.slotsUsed++;
    if (slot === this.items.length) {
      this.items.push(item);
      this.nexts.push(END);
    }
    this.items[slot] = item;
    this.nexts[slot] = this.heads[cell] as number;
    this.heads[cell] = slot;
    this.remembered = null;
  }

  private line(coordinate: number): number {
    const line = coordinate / this.cellSize;
    return line >= this.side ? this.side - 1 : line > 0 ? line | 0 : 0;
  }

  private cellAt(x: number, y: number): number {
    return this.line(y) * this.side + this.line(x);
  }
}
