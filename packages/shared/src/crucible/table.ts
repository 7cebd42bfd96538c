import type { Faction } from './factions.ts';
import type { Play } from './play.ts';
import type { RoundResult } from './round.ts';

export const CRUCIBLE_ROOM = 'crucible';
/** Every round's result is animated for this long before its board shows. */
export const ANIMATION_SECONDS = 4;
/** The close code for a connection whose seat another tab has taken. */
export const CLOSE_REPLACED = 4401;

export const TABLE_KINDS = ['quick', 'private', 'bots'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

/** `RESOLVING` lasts only as long as the server takes to store the round, and a page may never see it. */
export type Status = 'DEBATE_PHASE' | 'RESOLVING' | 'RESOLVED';

interface SeatView {
  name: string;
  /** Whether no person has this seat. Before the first match, that means that it is free. */
  bot: boolean;
  /** Its person has dropped, and a bot plays until they return. */
  away: boolean;
  /** Its cards are down for this round. */
  played: boolean;
  /** For the next round or, after the last, for a rematch. */
  ready: boolean;
}

/** What the table played for someone who did not play: their staged cards, their first Meme, or a bot's choice. */
export type AutoPlay = 'staged' | 'firstMeme' | 'bot';

export interface MatchView {
  /** From 1, and one more for each rematch. */
  number: number;
  /** The round's status, except that it stays `RESOLVING` between rounds. */
  status: Status;
  round: { number: number; status: Status; headline: string };
  /** The rounds that are `RESOLVED`. `standingsAfter` gives the scores. */
  history: RoundResult[];
  /** The rounds of `history` that paid each seat a Pill. One that a bot won for someone absent pays nothing. */
  pillRounds: Record<Faction, number[]>;
  /** One's own rounds that the table played, by round number. */
  autoPlays: Record<number, AutoPlay>;
  /** One's own, as card ids. */
  hand: string[];
  currency: number;
  /** What one has staged, or played. */
  staged: Play | null;
}

/** All that one player may know of a table. It is built for them alone, and sent whole whenever it changes. */
export interface TableView {
  kind: TableKind;
  you: Faction;
  /** The id of one's deck. */
  deck: string;
  seats: Record<Faction, SeatView>;
  /** Null while the table waits for people. */
  match: MatchView | null;
  /** Whether this player may start the first match now. */
  canStart: boolean;
  /** One's Pills, as stored. */
  pills: number;
  /** Won, and waiting for the database. */
  unsavedPills: number;
}

export type TableRequest =
  /** Before the first match: move to a free seat, change decks, or both. */
  | { type: 'sit'; faction: Faction; deck: string }
  | { type: 'start' }
  /** Gives up the seat, or in mid-match hands it to a bot at once. */
  | { type: 'leave' }
  /** What is staged is played if time runs out. */
  | { type: 'stage'; match: number; round: number; play: Play | null }
  | { type: 'play'; match: number; round: number; play: Play }
  /** After the last round it asks for a rematch, which seats only those who asked. */
  | { type: 'ready'; match: number; round: number };

export type TableMessage =
  /** `msLeft` is until the table moves on by itself: to the first match, the round's end or the next round. */
  { type: 'view'; view: TableView; msLeft: number | null } | { type: 'refused'; message: string };

/** One match in a profile's history. */
export interface MatchRecord {
  id: string;
  /** Milliseconds since 1970. */
  playedAt: number;
  faction: Faction;
  /** How many rounds were played. */
  rounds: number;
  finished: boolean;
  /** Those that this player earned. */
  pills: number;
  /** Best first. */
  standings: { faction: Faction; name: string; bot: boolean; place: number; points: number }[];
}
