import type { Random } from '@guncircle/shared';
import { chacha12 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';

const DRAWS_PER_BATCH = 256;
const ZEROES = new Uint8Array(4 * DRAWS_PER_BATCH);

/**
 * A stream of chance as plain data. It is a cipher's output, so a player who sees some draws cannot work out the next
 * without the seed.
 */
export interface Chance {
  key: Uint8Array;
  drawn: number;
}

/** Streams with different names are independent, though they have one seed. */
export const createChance = (seed: string | number, name: string): Chance => ({
  key: sha256(utf8ToBytes(`${name} ${seed}`)),
  drawn: 0,
});

/** Gives a function that draws from the stream, and counts each draw in it. */
export function drawFrom(chance: Chance): Random {
  const bytes = new Uint8Array(ZEROES.length);
  const words = new DataView(bytes.buffer);
  const nonce = new Uint8Array(12);
  let batchInBytes = -1;
  return () => {
    const batch = Math.floor(chance.drawn / DRAWS_PER_BATCH);
    if (batch !== batchInBytes) {
      new DataView(nonce.buffer).setFloat64(0, batch);
      chacha12(chance.key, nonce, ZEROES, bytes);
      batchInBytes = batch;
    }
    return words.getUint32(4 * (chance.drawn++ % DRAWS_PER_BATCH)) / 2 ** 32;
  };
}
