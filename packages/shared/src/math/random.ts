/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A number in [0, 1) that depends only on the two integers. */
export function noise(seed: number, index: number): number {
  let mixed = Math.imul(seed ^ 0x5bd1e995, 0x2c1b3c6d);
  mixed = (mixed ^ (mixed >>> 15)) + Math.imul(index, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x7feb352d);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x846ca68b);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/** A repeatable sequence. It is easy to predict, so it must never guard a secret. */
export function seededRandom(seed: number): Random {
  let draws = 0;
  return () => noise(seed, draws++);
}

export const between = (random: Random, low: number, high: number): number => low + random() * (high - low);

export const pick = <T>(random: Random, items: readonly T[]): T | undefined =>
  items[Math.floor(random() * items.length)];
