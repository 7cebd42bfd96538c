import { randomFillSync } from 'node:crypto';
import type { Random } from '@guncircle/shared';

const pool = new Uint32Array(1024);
let left = 0;

/** Chance that no client can predict from what it has seen. */
export const secretRandom: Random = () => {
  if (left === 0) left = randomFillSync(pool).length;
  return (pool[--left] as number) / 2 ** 32;
};
