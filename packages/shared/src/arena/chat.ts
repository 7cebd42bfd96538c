import type { Point } from '../math/geometry.ts';

/** In UTF-16 units, as a text field counts. */
export const MAX_CHAT_LENGTH = 160;

/** In the order of the wheel, clockwise from the top. */
export const PHRASES = ['attack', 'follow', 'defend', 'help', 'hello', 'goodGame', 'nice', 'thanks'] as const;
export type Phrase = (typeof PHRASES)[number];
/** These go to one's team, if one has one. The rest go to the room. */
export const TEAM_PHRASES: readonly Phrase[] = ['attack', 'follow', 'defend', 'help'];

export const REPORT_REASONS = ['abuse', 'name', 'cheating', 'spoiling'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export type ChatRequest =
  | { type: 'say'; text: string; to: 'room' | 'team' }
  | { type: 'phrase'; phrase: Phrase }
  | ({ type: 'ping' } & Point)
  | { type: 'report'; name: string; reason: ReportReason };

/** One of `text`, `phrase` and `at` says what it is. A phrase may come with a position too. */
export interface ChatLine {
  type: 'line';
  /** Counts up within a room. */
  id: number;
  name: string;
  to: 'room' | 'team';
  /** Why the living did not get it, if they did not. */
  aside?: 'dead' | 'watching' | undefined;
  text?: string;
  phrase?: Phrase;
  at?: Point | undefined;
}

/** `reported` is no refusal: the host has the report. */
export type ChatAnswer = 'off' | 'muted' | 'tooFast' | 'filtered' | 'nobody' | 'reported' | 'notReported';

export type ChatMessage =
  | ChatLine
  /** The first on each connection. */
  | { type: 'history'; allowsText: boolean; lines: ChatLine[] }
  | { type: 'answer'; answer: ChatAnswer }
  /** From the server's host. */
  | { type: 'announcement'; text: string };
