import type { Why } from '../words/why.ts';
import type { CrucibleContent } from './cards.ts';
import type { Faction } from './factions.ts';
import type { Play, Position } from './play.ts';
import type { Halves, RoundResult } from './round.ts';
import type { Vector } from './vector.ts';

/** Also the name of its ratings, among those of the arena's modes. */
export const CRUCIBLE_ROOM = 'crucible';
/** Every round's result is animated for this long before its board shows. */
export const ANIMATION_SECONDS = 4;
/** The close code for a connection whose seat another tab has taken. */
export const CLOSE_REPLACED = 4401;

export const TABLE_KINDS = ['quick', 'private', 'bots', 'lesson'] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What a private table's host can set. */
export interface TableOptions {
  rounds: number;
  /** For a Meme. The time for Items keeps its proportion to it. */
  seconds: number;
  bots: BotLevel;
  /** Whether decks are picked from passed hands. */
  draft: boolean;
}

export const OPTION_RANGES = { rounds: [1, 20], seconds: [5, 600] } as const;

/** The content, with a table's own numbers. */
export function contentWith(content: CrucibleContent, { rounds, seconds }: TableOptions): CrucibleContent {
  const { crucible: rules } = content;
  const itemSeconds = (rules.itemSeconds * seconds) / rules.debateSeconds;
  return { ...content, crucible: { ...rules, rounds, debateSeconds: seconds, itemSeconds } };
}

/** A round's two steps: Memes and raises, and then Items and targets. */
export type RoundStep = 'meme' | 'items';

/** `RESOLVING` lasts only as long as the server takes to store the round, and a page may never see it. */
export type Status = 'DEBATE_PHASE' | 'RESOLVING' | 'RESOLVED';

/** What the others are shown of a Meme that is down, while Items are chosen. */
export interface Tell {
  /** Which way it points on each axis: -1, 0 or 1. */
  signs: Vector;
  raise: boolean;
  /** Its id, for those who can peek. */
  meme?: string;
}

interface SeatView {
  name: string;
  /** Whether no person has this seat. Before the first match, that means that it is free. */
  bot: boolean;
  /** Its person has dropped, and a bot plays until they return. */
  away: boolean;
  /** Its cards are down for this step, or picked from this hand of a draft. */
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
  rounds: number;
  round: { number: number; status: Status; headline: string; halves: Halves };
  positions: Record<Faction, Position>;
  /** Null while Memes are chosen. */
  tells: Record<Faction, Tell> | null;
  /** Only in a lesson: the headline's halves, and which way each leans on each axis. */
  clues: { text: string; signs: Vector }[] | null;
  /** What a rated match did to one's rating, once it is over. */
  ratingChange: number | null;
  /** The rounds that are `RESOLVED`. `standingsAfter` gives the scores. */
  history: RoundResult[];
  /** The rounds of `history` that paid each seat a Pill. One that a bot won for someone absent pays nothing. */
  pillRounds: Record<Faction, number[]>;
  /** One's own rounds that the table played, by round number. */
  autoPlays: Record<number, AutoPlay>;
  /** One's own, as card ids. */
  hand: string[];
  /** What one has staged, or played. */
  staged: Play | null;
}

export interface DraftView {
  /** From 1, and one more each time that the hands move on. */
  pass: number;
  /** Card ids: those on offer, and one's own so far. */
  hand: string[];
  picked: string[];
  /** How many are still to be taken from this hand. */
  left: number;
}

/** All that one player may know of a table. It is built for them alone, and sent whole whenever it changes. */
export interface TableView {
  kind: TableKind;
  options: TableOptions;
  /** Null for a watcher. */
  you: Faction | null;
  name: string;
  /** The id of one's deck. */
  deck: string;
  seats: Record<Faction, SeatView>;
  /** Their names. */
  watchers: string[];
  /** Whether this watcher has asked for a seat in the next match. */
  isQueued: boolean;
  draft: DraftView | null;
  /** Null while the table waits for people, and during a draft. */
  match: MatchView | null;
  /** Whether this player may set the options, and start the first match. */
  isHost: boolean;
  /** One's Pills, as stored. */
  pills: number;
  /** Won, and waiting for the database. */
  unsavedPills: number;
}

export type TableRequest =
  /** Before the first match: move to a free seat, change decks, or both. */
  | { type: 'sit'; faction: Faction; deck: string }
  /** Before the first match: give up a seat at a private table, and stay. */
  | { type: 'watch' }
  | { type: 'configure'; options: Partial<TableOptions> }
  | { type: 'start' }
  | { type: 'pick'; pass: number; card: string }
  /** Gives up the seat, or in mid-match hands it to a bot at once. */
  | { type: 'leave' }
  /** What is staged is played if time runs out. */
  | { type: 'stage'; match: number; round: number; step: RoundStep; play: Play | null }
  /** In the first step it binds only the Meme and the raise. */
  | { type: 'play'; match: number; round: number; step: RoundStep; play: Play }
  /** After the last round it asks for a rematch, which seats only those who asked. */
  | { type: 'ready'; match: number; round: number };

export type TableMessage =
  /** `msLeft` is until the table moves on by itself: to the first match, the round's end or the next round. */
  { type: 'view'; view: TableView; msLeft: number | null } | ({ type: 'refused' } & Why);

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
  /** What a rated match added to the rating as it is shown, and to OpenSkill's two numbers. */
  rating?: { change: number; mu: number; sigma: number } | undefined;
  /** The id of its replay, which may since have gone. */
  replay?: string | undefined;
  /** Best first. */
  standings: { faction: Faction; name: string; bot: boolean; place: number; points: number }[];
}
