/**
 * A stream of bits. A writer stores each value and gives it back; a reader ignores the value and gives
 * what it finds. One function over a `Wire` therefore both writes and reads a packet.
 */
export interface Wire {
  flag(value: boolean | undefined): boolean;
  /** From 0 to 2^width - 1, for a width of up to 24. */
  bits(value: number | undefined, width: number): number;
  /** From 0 to 2^30. Below 2^order it costs order + 1 bits, and each doubling costs two more. */
  uint(value: number | undefined, order?: number): number;
}

/** Declares a packet, or a part of one. `value` is absent when reading. */
export type Layout<T> = (wire: Wire, value?: T) => T;

/** A packet that does not fit its layout. */
export class WireError extends Error {}

const MAX_UINT = 2 ** 30;

class BitWriter implements Wire {
  private bytes = new Uint8Array(256);
  private size = 0;
  private pending = 0;
  private pendingWidth = 0;

  flag(value: boolean = false): boolean {
    this.put(value ? 1 : 0, 1);
    return value;
  }

  bits(value: number = 0, width: number): number {
    if (value >>> width !== 0 || (value | 0) !== value) throw new WireError(`${value} does not fit in ${width} bits`);
    this.put(value, width);
    return value;
  }

  // An exponential Golomb code: as many zeros as the number has extra digits, then the number.
  uint(value: number = 0, order: number = 0): number {
    if (value >>> 0 !== value || value > MAX_UINT) throw new WireError(`${value} is not a count that can be sent`);
    const shifted = value + (1 << order);
    const digits = 32 - Math.clz32(shifted);
    this.put(shifted, 2 * digits - order - 1);
    return value;
  }

  /** Gives what was written and starts afresh. */
  finish(): Uint8Array {
    this.put(0, -this.pendingWidth & 7);
    // A loop is quicker than slice() at these sizes.
    const packet = new Uint8Array(this.size);
    for (let index = 0; index < packet.length; index++) packet[index] = this.bytes[index] as number;
    this.size = 0;
    return packet;
  }

  private put(value: number, width: number): void {
    if (width > 24) {
      this.put(value >>> 24, width - 24);
      this.put(value & 0xffffff, 24);
      return;
    }
    this.pending = (this.pending << width) | value;
    this.pendingWidth += width;
    while (this.pendingWidth >= 8) {
      if (this.size === this.bytes.length) this.grow();
      this.pendingWidth -= 8;
      this.bytes[this.size++] = this.pending >>> this.pendingWidth;
    }
  }

  private grow(): void {
    const larger = new Uint8Array(this.size * 2);
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

class BitReader implements Wire {
  private readonly bytes: Uint8Array;
  private position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get finished(): boolean {
    return (this.position + 7) >> 3 === this.bytes.length;
  }

  flag(): boolean {
    const byte = this.bytes[this.position >> 3];
    if (byte === undefined) throw new WireError('the packet ends too soon');
    return ((byte << (this.position++ & 7)) & 0x80) !== 0;
  }

  bits(_: unknown, width: number): number {
    const end = this.position + width;
    if (end > this.bytes.length * 8) throw new WireError('the packet ends too soon');
    let window = 0;
    for (let index = this.position >> 3; index < (end + 7) >> 3; index++)
      window = window * 256 + (this.bytes[index] as number);
    this.position = end;
    return ((window / (1 << (-end & 7))) | 0) & ((1 << width) - 1);
  }

  uint(_: unknown, order: number = 0): number {
    let width = order;
    while (!this.flag()) {
      if (++width > 30) throw new WireError('a number in the packet is too long');
    }
    return (1 << width) + this.bits(0, width) - (1 << order);
  }
}

let sharedWriter = new BitWriter();

export function encode<T>(layout: Layout<T>, value: T): Uint8Array {
  try {
    layout(sharedWriter, value);
    return sharedWriter.finish();
  } catch (error) {
    // Half a packet must not leak into the next.
    sharedWriter = new BitWriter();
    throw error;
  }
}

/** Throws a `WireError`, and nothing else, on bytes that do not fit the layout. */
export function decode<T>(layout: Layout<T>, bytes: Uint8Array): T {
  const reader = new BitReader(bytes);
  const value = layout(reader);
  if (!reader.finished) throw new WireError('the packet has bytes left over');
  return value;
}
