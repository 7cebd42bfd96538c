import { createHash } from 'node:crypto';
import type { Entrant } from './entries.ts';

/** By default, each bot plays at least so many matches. */
const LEAST_MATCHES = 30;

export interface Fixture {
  /** Names its files. It changes with anything that could change its result. */
  key: string;
  round: number;
  seed: number;
  entries: [Entrant, Entrant];
}

export const usualRounds = (entrants: number): number => Math.ceil(LEAST_MATCHES / (2 * (entrants - 1)));

const digestOf = (...parts: unknown[]): string => createHash('sha256').update(JSON.stringify(parts)).digest('hex');

/** In each round, every pair plays on one seed from both sides. Ratings depend on the order, so it is shuffled. */
export function schedule(entrants: Entrant[], rounds: number, seed: number, setting: unknown): Fixture[] {
  const settingDigest = digestOf(setting);
  const fixtures: (Fixture & { rank: string })[] = [];
  for (let round = 1; round <= rounds; round++) {
    for (const first of entrants) {
      for (const second of entrants) {
        if (first === second) continue;
        const pairSeed = Number.parseInt(digestOf(seed, round, [first.name, second.name].sort()).slice(0, 7), 16);
        const rank = digestOf(pairSeed, first.name);
        const key = digestOf(rank, settingDigest, first.digest, second.digest).slice(0, 16);
        fixtures.push({ key, round, seed: pairSeed, entries: [first, second], rank });
      }
    }
  }
  return fixtures.sort((a, b) => a.round - b.round || (a.rank < b.rank ? -1 : 1));
}
