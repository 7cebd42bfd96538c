import type { Rect } from './geometry.ts';

const END = -1;
const FAR = 2 ** 29;
/** An empty answer. V8 files it as the same type of array as a full one, so a loop over answers stays fast. */
export const NOTHING: readonly never[] = new Array(1).fill(null).slice(1) as never[];
/** Scratch space for a query. */
const foundSlots: number[] = [];

const whole = (coordinate: number): number => (coordinate < -FAR ? -FAR : coordinate > FAR ? FAR : coordinate | 0);

/** Square cells over a square world. Anything outside the world counts as in the nearest cell. */
class Cells {
  protected readonly side: number;
  private readonly shift: number;

  /** `cellSize` is a power of two. */
  constructor(worldSize: number, cellSize: number) {
    this.shift = 31 - Math.clz32(cellSize);
    this.side = (worldSize >> this.shift) + 1;
  }

  /** The row or column that a whole coordinate lies in. */
  protected line(coordinate: number): number {
    return Math.max(0, Math.min(coordinate >> this.shift, this.side - 1));
  }
}

/**
 * Finds points that come, move and go. Each cell is a chain through flat arrays, so refilling the grid allocates
 * nothing. Positions are kept in whole units, so a query may also give what is up to a unit outside it.
 */
export class SpatialGrid<T> extends Cells {
  /** The first slot of each cell. */
  private readonly heads = new Int32Array(this.side * this.side).fill(END);
  private readonly items: T[] = [];
  /** For each slot: the next slot in its cell, its x and its y. */
  private slots = new Int32Array(3 * 64);
  private slotsUsed = 0;
  private freeSlot = END;

  clear(): void {
    this.heads.fill(END);
    this.slotsUsed = 0;
    this.freeSlot = END;
  }

  add(item: T, x: number, y: number): void {
    this.file(item, x | 0, y | 0);
  }

  remove(item: T, x: number, y: number): void {
    const { heads, slots } = this;
    const cell = this.line(y | 0) * this.side + this.line(x | 0);
    for (
      let slot = heads[cell] as number, before = END;
      slot !== END;
      before = slot, slot = slots[3 * slot] as number
    ) {
      if (this.items[slot] !== item) continue;
      if (before === END) heads[cell] = slots[3 * slot] as number;
      else slots[3 * before] = slots[3 * slot] as number;
      slots[3 * slot] = this.freeSlot;
      this.freeSlot = slot;
      return;
    }
  }

  inBox(left: number, top: number, right: number, bottom: number): readonly T[] {
    return this.search(whole(left), whole(top), whole(right), whole(bottom));
  }

  /** In the square that reaches this far each way from a position. */
  near(x: number, y: number, reach: number): readonly T[] {
    return this.inBox(x - reach, y - reach, x + reach, y + reach);
  }

  inRect({ x, y, width, height }: Rect): readonly T[] {
    return this.inBox(x, y, x + width, y + height);
  }

  private file(item: T, x: number, y: number): void {
    let slot = this.freeSlot;
    if (slot !== END) this.freeSlot = this.slots[3 * slot] as number;
    else slot = this.slotsUsed++;
    if (3 * slot === this.slots.length) this.slots = Int32Array.from([...this.slots, ...this.slots]);
    const cell = this.line(y) * this.side + this.line(x);
    this.items[slot] = item;
    this.slots[3 * slot] = this.heads[cell] as number;
    this.slots[3 * slot + 1] = x;
    this.slots[3 * slot + 2] = y;
    this.heads[cell] = slot;
  }

  private search(left: number, top: number, right: number, bottom: number): readonly T[] {
    const { side, heads, slots, items } = this;
    const firstColumn = this.line(left);
    const width = this.line(right) - firstColumn;
    const last = this.line(bottom) * side + firstColumn;
    let count = 0;
    for (let row = this.line(top) * side + firstColumn; row <= last; row += side) {
      for (let cell = row; cell <= row + width; cell++) {
        for (let slot = heads[cell] as number; slot !== END; slot = slots[3 * slot] as number) {
          const x = slots[3 * slot + 1] as number;
          const y = slots[3 * slot + 2] as number;
          // The sign bit is clear only inside the box. A branch here would often be guessed wrong.
          foundSlots[count] = slot;
          count += 1 + (((x - left) | (right - x) | (y - top) | (bottom - y)) >> 31);
        }
      }
    }
    if (count === 0) return NOTHING;
    // Counted first, because an array that grows by pushing takes several times the memory.
    const found = new Array<T>(count);
    for (let index = 0; index < count; index++) found[index] = items[foundSlots[index] as number] as T;
    return found;
  }
}

/** Finds areas that never move. Each is listed in every cell that comes within `reach` of it. */
export class AreaGrid<T extends Rect> extends Cells {
  private readonly cells: (readonly T[])[] = Array.from({ length: this.side * this.side }, () => NOTHING);

  constructor(worldSize: number, cellSize: number, areas: readonly T[], reach: number) {
    super(worldSize, cellSize);
    for (const area of areas) {
      const { x, y, width, height } = area;
      for (let row = this.line(y - reach); row <= this.line(y + height + reach); row++) {
        for (let column = this.line(x - reach); column <= this.line(x + width + reach); column++)
          this.cells[row * this.side + column] = (this.cells[row * this.side + column] as T[]).concat(area);
      }
    }
  }

  /** Those in the cell that holds a position. */
  at(x: number, y: number): readonly T[] {
    return this.cells[this.line(y | 0) * this.side + this.line(x | 0)] as T[];
  }

  /** Those that touch a box. One may be listed more than once. */
  inBox(left: number, top: number, right: number, bottom: number): readonly T[] {
    const found: T[] = [];
    const lastRow = this.line(whole(bottom));
    const lastColumn = this.line(whole(right));
    for (let row = this.line(whole(top)); row <= lastRow; row++) {
      for (let column = this.line(whole(left)); column <= lastColumn; column++) {
        for (const area of this.cells[row * this.side + column] as T[]) {
          const { x, y, width, height } = area;
          if (x <= right && x + width >= left && y <= bottom && y + height >= top) found.push(area);
        }
      }
    }
    return found;
  }

  near(x: number, y: number, reach: number): readonly T[] {
    return this.inBox(x - reach, y - reach, x + reach, y + reach);
  }
}
