import type { Point } from '../math/geometry.ts';
import { t, tContext } from '../words/translate.ts';
import type { SwarmPhase } from './zombies.ts';

/** Who plays with whom. Squads are many and small, and `together` is one team against the zombies. */
export const SIDES = ['solo', 'teams', 'squads', 'together'] as const;
export type Sides = (typeof SIDES)[number];

/** What the menu and the lobby know of a mode. */
export interface ModeListing {
  id: string;
  /** The id of the built-in mode that it is, or that it is a preset on. */
  base: string;
  /** The settings that it leaves a room no choice of. */
  fixed: string[];
  name: string;
  /** Its goal, in one line. */
  blurb: string;
  sides: Sides;
  mostTeams: number;
  /** What a map must have for it. */
  objective: 'flag' | 'hill' | null;
  /** What its score counts, such as "kills". Empty if no score ends it. */
  unit: string;
  /** Its usual limits. 0 is none. */
  minutes: number;
  scoreLimit: number;
}

/** The mode of the practice range. It is for one player, and no menu of modes lists it. */
export const PRACTICE = 'practice';

export const BOT_SKILLS = ['easy', 'normal', 'hard'] as const;
export type BotSkill = (typeof BOT_SKILLS)[number];

/** Teams count from 1. A player of no team has no allies. */
export const NO_TEAM = 0;
export const TEAM_NAMES = [
  tContext('a team', 'Sun'),
  tContext('a team', 'Moon'),
  tContext('a team', 'Star'),
  tContext('a team', 'Comet'),
] as const;
export const MAX_SQUAD = 4;

export const teamName = (sides: Sides, team: number): string =>
  sides === 'squads' ? t('Squad {number}', { number: team }) : (sides === 'teams' && TEAM_NAMES[team - 1]) || '';

export const areAllies = (a: { team: number }, b: { team: number }): boolean => a.team !== NO_TEAM && a.team === b.team;

/** How near to a fallen ally one stands to revive them. */
export const REVIVE_DISTANCE = 80;

/** What a match is played by, beside its mode. */
export interface MatchRules {
  /** 0 is no limit. */
  minutes: number;
  scoreLimit: number;
  /** How many, in a mode with teams. */
  teams: number;
  /** How many to a squad, in a mode with squads. */
  squad: number;
  /** Each life begins at it. */
  level: number;
  /** Whether guns hurt allies. */
  friendlyFire: boolean;
}

/** Squads of one are no squads. */
export const sidesIn = ({ sides }: { sides: Sides }, { squad }: Pick<MatchRules, 'squad'>): Sides =>
  sides === 'squads' && squad === 1 ? 'solo' : sides;

/** In a breather the next wave is awaited. A round is over for a moment before the next begins, or the lobby opens. */
export const MATCH_PHASES = ['playing', 'breather', 'over', 'lobby', 'countdown'] as const;

/**
 * Where a player lies who can be revived, a swarm of zombies gathers, a supply drop lands, and a boss is. Then a flag and
 * its stand, the hill, the safe zone, and where that will be next.
 */
export const MARKER_KINDS = ['fallen', 'rally', 'supply', 'boss', 'flag', 'base', 'hill', 'zone', 'nextZone'] as const;

/** A position that a mode points out. */
export interface Marker extends Point {
  kind: (typeof MARKER_KINDS)[number];
  /** The id of the fallen player or of a flag's carrier, or the index in the content of the supply or the boss. Otherwise 0. */
  id: number;
  /** From 0 to 1: of a revival, a drop's fall, a boss's health, or a dropped flag's wait. On a contested hill it is 1. */
  progress: number;
  /** Whose flag or base it is, or who holds the hill. */
  team: number;
  radius: number;
}

export const markerAt = (kind: Marker['kind'], { x, y }: Point, more?: Partial<Marker>): Marker => ({
  kind,
  id: 0,
  x,
  y,
  progress: 0,
  team: NO_TEAM,
  radius: 0,
  ...more,
});

/** How a match stands. Everyone in the room is told, and a page only draws it. */
export interface MatchStatus {
  /** In a lobby, these two are of the coming match. */
  mode: string;
  sides: Sides;
  phase: (typeof MATCH_PHASES)[number];
  /** Of a phase that has a set length, or until a pause ends. */
  secondsLeft: number;
  /** Whether it keeps a score, and ends with a result. */
  isScored: boolean;
  isOvertime: boolean;
  isPaused: boolean;
  /** Whether the dead come back when they ask to. Otherwise they wait to be revived. */
  respawns: boolean;
  friendlyFire: boolean;
  /** Team 1's first. Empty without teams. */
  scores: number[];
  /** The score that wins, or 0. */
  scoreLimit: number;
  /** The players or squads that are still in, in a mode that puts them out. */
  sidesLeft: number;
  /** The wave being fought, awaited or lost. 0 in a mode without waves. */
  wave: number;
  zombiesLeft: number;
  /** The stats of which a perk may be picked, by their indexes in `STATS`. */
  perks: number[];
  swarm: SwarmPhase;
  markers: Marker[];
}

export const plainStatus = (mode: string): MatchStatus => ({
  mode,
  sides: 'solo',
  phase: 'playing',
  secondsLeft: 0,
  isScored: false,
  isOvertime: false,
  isPaused: false,
  respawns: true,
  friendlyFire: false,
  scores: [],
  scoreLimit: 0,
  sidesLeft: 0,
  wave: 0,
  zombiesLeft: 0,
  perks: [],
  swarm: 'calm',
  markers: [],
});
