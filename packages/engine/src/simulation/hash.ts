import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { WorldState } from '../world/world.ts';

/** Equal for two states that will play on alike. */
export function hashState(state: WorldState): string {
  // Entities refer to each other in circles, so each is written out once, and by its number after that.
  const numbers = new Map<unknown, number>();
  const json = JSON.stringify(state, (_, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
    if (value?.kind === undefined || value.alive === undefined) return value;
    if (numbers.has(value)) return `#${numbers.get(value)}`;
    numbers.set(value, numbers.size);
    return value;
  });
  return bytesToHex(sha256(utf8ToBytes(json))).slice(0, 16);
}
