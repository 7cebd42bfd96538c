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
  /**
   * `count` groups of three signed numbers, in one flat list. A group of zeros costs one bit. These are most of a
   * snapshot, which is why they have a loop of their own.
   */
  triples(values: number[] | undefined, count: number): number[];
}

/** Declares a packet, or a part of one. `value` is absent when reading. */
export type Layout<T> = (wire: Wire, value?: T) => T;

/** A packet that does not fit its layout. */
export class WireError extends Error {}

const MAX_UINT = 2 ** 30;
/** With the bits of an unfinished byte, this many still fit in a word. */
const WIDEST = 24;

function refuse(value: number, fault: string): never {
  throw new WireError(`${value} ${fault}`);
}

/** Small numbers of either sign become small counts. Without branches, since the sign of a delta is a coin toss. */
export const foldSign = (value: number): number => (value * 2) ^ (value >> 31);
export const unfoldSign = (folded: number): number => (folded >> 1) ^ -(folded & 1);

/** An exponential Golomb code is as many zeros as the number has digits after its first, and then the number. */
const codeWidth = (code: number): number => 63 - 2 * Math.clz32(code);

class BitWriter implements Wire {
  private bytes = new Uint8Array(256);
  private words = new DataView(this.bytes.buffer);
  /** In bits. */
  private position = 0;
  /** Its low bits are the latest that were written. */
  private latest = 0;

  flag(value: boolean = false): boolean {
    this.put(value ? 1 : 0, 1);
    return value;
  }

  bits(value: number = 0, width: number): number {
    if (value >>> width !== 0 || (value | 0) !== value) refuse(value, `does not fit in ${width} bits`);
    this.put(value, width);
    return value;
  }

  uint(value: number = 0, order: number = 0): number {
    if (value >>> 0 !== value || value > MAX_UINT) refuse(value, 'is not a count that can be sent');
    const code = value + (1 << order);
    const width = codeWidth(code) - order;
    if (width <= WIDEST) this.put(code, width);
    else this.putWide(code, width);
    return value;
  }

  triples(values: number[] = []): number[] {
    for (let index = 0; index < values.length; index += 3) {
      const a = foldSign(values[index] as number) + 1;
      const b = foldSign(values[index + 1] as number) + 1;
      const c = foldSign(values[index + 2] as number) + 1;
      const widthC = codeWidth(c);
      const widthBC = codeWidth(b) + widthC;
      const width = codeWidth(a) + widthBC;
      if (width === 3) this.put(0, 1);
      else if (width < WIDEST) this.put((1 << width) | (a << widthBC) | (b << widthC) | c, width + 1);
      else {
        this.put(1, 1);
        for (const code of [a, b, c]) this.uint(code - 1);
      }
    }
    return values;
  }

  /** Gives what was written and starts afresh. */
  finish(): Uint8Array {
    // A loop is quicker than slice() at these sizes.
    const packet = new Uint8Array((this.position + 7) >> 3);
    for (let index = 0; index < packet.length; index++) packet[index] = this.bytes[index] as number;
    this.position = 0;
    return packet;
  }

  /** It always stores a whole word, which is quicker than asking whether a byte is full. */
  private put(value: number, width: number): void {
    const { position } = this;
    if ((position >> 3) + 4 > this.bytes.length) this.grow();
    this.latest = (this.latest << width) | value;
    this.words.setInt32(position >> 3, this.latest << (32 - (position & 7) - width));
    this.position = position + width;
  }

  private putWide(value: number, width: number): void {
    if (width > 2 * WIDEST) this.put(0, width - 2 * WIDEST);
    this.put(value >>> WIDEST, Math.min(width - WIDEST, WIDEST));
    this.put(value & ((1 << WIDEST) - 1), WIDEST);
  }

  private grow(): void {
    const larger = new Uint8Array(this.bytes.length * 2);
    larger.set(this.bytes);
    this.bytes = larger;
    this.words = new DataView(larger.buffer);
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
      window = (window << 8) | (this.bytes[index] as number);
    this.position = end;
    return (window >> (-end & 7)) & ((1 << width) - 1);
  }

  uint(_: unknown, order: number = 0): number {
    let width = order;
    while (!this.flag()) {
      if (++width > 30) throw new WireError('a number in the packet is too long');
    }
    const digits =
      width > WIDEST ? (this.bits(0, width - WIDEST) << WIDEST) | this.bits(0, WIDEST) : this.bits(0, width);
    return (1 << width) + digits - (1 << order);
  }

  triples(_: unknown, count: number): number[] {
    const values: number[] = [];
    for (let index = 0; index < count; index++) {
      if (this.flag()) values.push(unfoldSign(this.uint(0)), unfoldSign(this.uint(0)), unfoldSign(this.uint(0)));
      else values.push(0, 0, 0);
    }
    return values;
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
