import { damaged } from './model.ts';

/** A block keeps like numbers together, which is what lets it be packed small. */
export const COLUMNS = ['counts', 'moves', 'turns', 'details', 'stills', 'places', 'angles', 'bullets'] as const;
export type Columns<Column> = Record<(typeof COLUMNS)[number], Column>;

export const byColumn = <Column>(make: (index: number) => Column): Columns<Column> =>
  Object.fromEntries(COLUMNS.map((name, index) => [name, make(index)])) as Columns<Column>;

/** A body's move is one number: how far it is from where it was heading, if that is within `NEAR` on both axes, and two flags. */
export const NEAR = 2;
export const SPAN = 2 * NEAR + 1;
export const Move = { far: SPAN * SPAN, gone: SPAN * SPAN + 1, turned: 32, changed: 64 } as const;

/** Whole numbers, seven bits to a byte. */
export class ColumnWriter {
  private bytes = new Uint8Array(1024);
  private length = 0;

  uint(value: number): void {
    if (this.length + 5 > this.bytes.length) {
      const larger = new Uint8Array(2 * this.bytes.length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    let rest = value >>> 0;
    for (; rest > 127; rest >>>= 7) this.bytes[this.length++] = (rest & 127) | 128;
    this.bytes[this.length++] = rest;
  }

  int(value: number): void {
    this.uint((value << 1) ^ (value >> 31));
  }

  /** Gives what was written, which lasts until the next write, and starts afresh. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }
}

export class ColumnReader {
  private readonly bytes: Uint8Array;
  private at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  uint(): number {
    let value = 0;
    for (let shift = 0; shift <= 28; shift += 7) {
      const byte = this.bytes[this.at++];
      if (byte === undefined) break;
      value |= (byte & 127) << shift;
      if (byte < 128) return value >>> 0;
    }
    throw damaged();
  }

  int(): number {
    const folded = this.uint();
    return (folded >>> 1) ^ -(folded & 1);
  }

  /** A number of things, of which there may be so many. */
  count(most: number): number {
    const count = this.uint();
    if (count > most) throw damaged();
    return count;
  }

  slice(length: number = this.bytes.length - this.at): Uint8Array {
    if (this.at + length > this.bytes.length) throw damaged();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }
}
