import type { Point } from '../math/geometry.ts';
import type { SwarmPhase } from './zombies.ts';

/** What the menu says of a mode. */
export interface ModeListing {
  id: string;
  name: string;
  blurb: string;
}

/** The mode of the practice range. It is for one player, and no menu of modes lists it. */
export const PRACTICE = 'practice';

export const BOT_SKILLS = ['easy', 'normal', 'hard'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** Teams count from 1. A player of no team has no allies. */
export const NO_TEAM = 0;
export const TEAM_NAMES = ['Sun', 'Moon'] as const;

export const areAllies = (a: { team: number }, b: { team: number }): boolean => a.team !== NO_TEAM && a.team === b.team;

/** How near to a fallen ally one stands to revive them. */
export const REVIVE_DISTANCE = 80;

/** In a breather the next wave is awaited. A round is over for a moment before the next begins. */
export const MATCH_PHASES = ['playing', 'breather', 'over'] as const;

/** Where a player lies who can be revived, a swarm of zombies gathers, a supply drop lands, and a boss is. */
export const MARKER_KINDS = ['fallen', 'rally', 'supply', 'boss'] as const;

/** A position that a mode points out to everyone. */
export interface Marker extends Point {
  kind: (typeof MARKER_KINDS)[number];
  /** The fallen player's id, or the index in the content of the supply or the boss. Otherwise 0. */
  id: number;
  /** From 0 to 1: of a revival, of a drop's fall, or of a boss's health. */
  progress: number;
}

/** How a match stands. Everyone in the room is told, and a page only draws it. */
export interface MatchStatus {
  mode: string;
  phase: (typeof MATCH_PHASES)[number];
  /** Of a phase that has a set length. */
  secondsLeft: number;
  /** Whether the dead come back when they ask to. Otherwise they wait to be revived. */
  respawns: boolean;
  /** Team 1's first. Empty in a mode that keeps none. */
  scores: number[];
  /** The score that wins, or 0. */
  scoreLimit: number;
  /** The team that has won the round that is over, or `NO_TEAM`. */
  winner: number;
  /** The wave being fought, awaited or lost. 0 in a mode without waves. */
  wave: number;
  zombiesLeft: number;
  swarm: SwarmPhase;
  markers: Marker[];
}

export const plainStatus = (mode: string): MatchStatus => ({
  mode,
  phase: 'playing',
  secondsLeft: 0,
  respawns: true,
  scores: [],
  scoreLimit: 0,
  winner: NO_TEAM,
  wave: 0,
  zombiesLeft: 0,
  swarm: 'calm',
  markers: [],
});
