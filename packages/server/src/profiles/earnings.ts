import type { Balance, LifetimeStats, MatchRecord } from '@guncircle/shared';
import type { PlayedMatch } from '../results/arena-history.ts';

/** What the arena and the tables have given one profile since it was last saved. */
export interface Earnings extends LifetimeStats, Balance {
  /** Each as it stood after its latest round. */
  matches: MatchRecord[];
  arenaMatches: PlayedMatch[];
}

/** Numbered, so that one which is sent again is known and not paid twice. It never changes once it is made. */
export interface Batch {
  /** One run of one server. */
  saver: string;
  number: number;
  /** By profile id. */
  earnings: Map<string, Earnings>;
}

export const NO_EARNINGS: Readonly<Earnings> = {
  coins: 0,
  pills: 0,
  matches: [],
  arenaMatches: [],
  kills: 0,
  zombies: 0,
  secondsPlayed: 0,
  bestLevel: 0,
  bestCombo: 0,
  bestWave: 0,
  bestScore: 0,
};

/** Of two records of one match, the one with more rounds stays. */
const withMatch = (matches: MatchRecord[], record: MatchRecord): MatchRecord[] =>
  matches.some(({ id, rounds }) => id === record.id && rounds >= record.rounds)
    ? matches
    : [...matches.filter(({ id }) => id !== record.id), record];

export const addEarnings = (sum: Earnings, more: Partial<Earnings>): Earnings => ({
  coins: sum.coins + (more.coins ?? 0),
  pills: sum.pills + (more.pills ?? 0),
  matches: more.matches?.reduce(withMatch, sum.matches) ?? sum.matches,
  arenaMatches: more.arenaMatches ? [...sum.arenaMatches, ...more.arenaMatches] : sum.arenaMatches,
  kills: sum.kills + (more.kills ?? 0),
  zombies: sum.zombies + (more.zombies ?? 0),
  secondsPlayed: sum.secondsPlayed + (more.secondsPlayed ?? 0),
  bestLevel: Math.max(sum.bestLevel, more.bestLevel ?? 0),
  bestCombo: Math.max(sum.bestCombo, more.bestCombo ?? 0),
  bestWave: Math.max(sum.bestWave, more.bestWave ?? 0),
  bestScore: Math.max(sum.bestScore, more.bestScore ?? 0),
});
