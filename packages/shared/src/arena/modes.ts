import type { Point } from '../math/geometry.ts';

export const MODES = ['ffa', 'teams', 'horde'] as const;
export type ModeId = (typeof MODES)[number];

export const BOT_SKILLS = ['easy', 'normal', 'hard'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** Teams count from 1. A player of no team has no allies. */
export const NO_TEAM = 0;
export const TEAM_NAMES = ['Sun', 'Moon'] as const;

export const areAllies = (a: { team: number }, b: { team: number }): boolean => a.team !== NO_TEAM && a.team === b.team;

/** The kills that win a round of Teams. */
export const TEAM_TARGET = 30;
/** How near to a fallen ally one stands to revive them. */
export const REVIVE_DISTANCE = 80;

/** In a breather the next wave is awaited. A round is over for a moment before the next begins. */
export const MATCH_PHASES = ['playing', 'breather', 'over'] as const;

/** Where a player lies who can be revived. `progress` is from 0 to 1. */
export interface Fallen extends Point {
  id: number;
  progress: number;
}

/** How a room's mode stands. Everyone in the room is told. */
export interface MatchStatus {
  mode: ModeId;
  phase: (typeof MATCH_PHASES)[number];
  /** Of a phase that has a set length. */
  secondsLeft: number;
  /** Team 1's first. */
  scores: number[];
  /** The wave being fought, awaited or lost. */
  wave: number;
  zombiesLeft: number;
  fallen: Fallen[];
}

export const plainStatus = (mode: ModeId): MatchStatus => ({
  mode,
  phase: 'playing',
  secondsLeft: 0,
  scores: [],
  wave: 0,
  zombiesLeft: 0,
  fallen: [],
});
