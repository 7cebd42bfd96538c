import type { MissionReport } from '../missions/progress.ts';
import type { Sides } from './modes.ts';

/** What a match counts for each player. `streak` is their most kills in one life. */
export const FIGURES = ['score', 'kills', 'deaths', 'assists', 'damage', 'zombies', 'revives', 'streak'] as const;
export type Figures = Record<(typeof FIGURES)[number], number>;

/** A row of the scoreboard during play. */
export interface ScoreRow extends Pick<Figures, 'score' | 'kills' | 'deaths'> {
  id: number;
}

export interface ResultRow extends Figures {
  id: number;
  name: string;
  bot: boolean;
  team: number;
  /** That of their side, from 1. Sides that tie share one. */
  place: number;
}

/** Each goes to whoever has the most of that figure. */
export const AWARDS = ['score', 'streak', 'damage', 'assists', 'revives', 'zombies'] as const;

/** Only a team that plays together against the zombies can have `lost`. */
export const ENDINGS = ['won', 'draw', 'lost'] as const;

export interface MatchResult {
  mode: string;
  sides: Sides;
  ending: (typeof ENDINGS)[number];
  /** The team or squad that won. A winner without one has the first row. */
  winner: number;
  seconds: number;
  /** Team 1's first. */
  scores: number[];
  /** The best first. */
  rows: ResultRow[];
  awards: { figure: (typeof AWARDS)[number]; row: number }[];
  mission: MissionReport | null;
}

/** What one person has done in all of a lobby's matches. */
export interface EveningRow {
  name: string;
  points: number;
  wins: number;
  matches: number;
  kills: number;
  deaths: number;
}

/** A match in a profile's history. */
export interface ArenaRecord extends Pick<MatchResult, 'mode' | 'sides' | 'seconds' | 'scores'>, Figures {
  id: string;
  playedAt: number;
  outcome: MatchResult['ending'];
  team: number;
  /** Among so many sides. */
  place: number;
  of: number;
  /** Null if the match was not rated. */
  ratingChange: number | null;
  mission?: Pick<MissionReport, 'name' | 'ending'>;
  /** The id of its replay, which may since have gone. */
  replay?: string | undefined;
}

/** A row of a mode's board. */
export interface RatedPlayer {
  id: string;
  name: string;
  rating: number;
  matches: number;
}

export const outcomeFor = ({ ending }: MatchResult, { place }: ResultRow): MatchResult['ending'] =>
  place === 1 ? ending : 'lost';

export const countSides = ({ sides, scores, rows }: MatchResult): number =>
  sides === 'teams' ? scores.length : sides === 'solo' ? rows.length : new Set(rows.map(({ team }) => team)).size;
