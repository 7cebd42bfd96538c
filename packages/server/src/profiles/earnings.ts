import type { LifetimeStats } from '@guncircle/shared';

/** What the arena has given one profile since it was last saved. */
export interface Earnings extends LifetimeStats {
  coins: number;
}

/** Numbered, so that one which is sent again is known and not paid twice. */
export interface Batch {
  /** One run of one server. */
  saver: string;
  number: number;
  /** By profile id. */
  earnings: Map<string, Earnings>;
}

export const NO_EARNINGS: Readonly<Earnings> = {
  coins: 0,
  kills: 0,
  zombies: 0,
  secondsPlayed: 0,
  bestLevel: 0,
  bestCombo: 0,
  bestWave: 0,
  bestScore: 0,
};

export const addEarnings = (sum: Earnings, more: Partial<Earnings>): Earnings => ({
  coins: sum.coins + (more.coins ?? 0),
  kills: sum.kills + (more.kills ?? 0),
  zombies: sum.zombies + (more.zombies ?? 0),
  secondsPlayed: sum.secondsPlayed + (more.secondsPlayed ?? 0),
  bestLevel: Math.max(sum.bestLevel, more.bestLevel ?? 0),
  bestCombo: Math.max(sum.bestCombo, more.bestCombo ?? 0),
  bestWave: Math.max(sum.bestWave, more.bestWave ?? 0),
  bestScore: Math.max(sum.bestScore, more.bestScore ?? 0),
});
