import { type BotSkill, MAX_SQUAD, type MatchRules, TEAM_NAMES } from './modes.ts';
import { MAX_LEVEL } from './progression.ts';

/** All that the owner of a room sets for a match. */
export interface MatchSettings extends MatchRules {
  mode: string;
  /** The id of a built-in or a shared map. Empty for a generated one. */
  map: string;
  /** The id of the one that the mode `mission` plays. */
  mission: string;
  /** A generated map's side. */
  size: number;
  bots: number;
  skill: BotSkill;
  zombies: number;
}

export const SETTING_RANGES = {
  size: [1000, 6000],
  minutes: [0, 60],
  scoreLimit: [0, 1000],
  teams: [2, TEAM_NAMES.length],
  squad: [1, MAX_SQUAD],
  bots: [0, 20],
  zombies: [0, 100],
  level: [1, MAX_LEVEL],
} as const;

/** What everyone in a room with a lobby knows of it, during a match too. */
export interface LobbyState {
  settings: MatchSettings;
  /** The ids of those who are ready. */
  ready: number[];
  /** The vote on the next mode is open for so many more seconds. */
  voteSeconds: number;
  votes: { mode: string; voters: number[] }[];
  /** How many matches have been played. */
  played: number;
}

/** What anyone who plays may ask of a lobby. A rematch is a vote for the last mode, from someone who is ready. */
export type LobbyOrder =
  | { type: 'team'; team: number }
  | { type: 'ready'; isReady: boolean }
  | { type: 'vote'; mode: string }
  | { type: 'rematch' };

/** What its owner may. */
export type MatchOrder =
  | { type: 'configure'; settings: Partial<MatchSettings> }
  | { type: 'move'; player: number; team: number }
  | { type: 'shuffle' | 'balance' | 'start' | 'restart' | 'pause' | 'resume' | 'end' };
