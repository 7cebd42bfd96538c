import type { BotSkill } from './modes.ts';

/** Nothing in it looks like anything else in it. */
export const ROOM_CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
export const ROOM_CODE_LENGTH = 6;
export const MAX_PRIVATE_BOTS = 20;

/** What a private room's creator picks. */
export interface RoomChoices {
  mode: string;
  bots: number;
  skill: BotSkill;
}

/** The id of a private room is its code. */
export interface RoomListing {
  id: string;
  mode: string;
  /** People who play: neither bots nor watchers. */
  players: number;
  capacity: number;
}

export interface NewRoom {
  code: string;
  /** Whoever joins with it can remove players. */
  key: string;
}

/** On the practice range: to begin again in a class and at a level, or to be sent a kind of zombie. */
export type PracticeOrder = { type: 'equip'; branch: number; level: number } | { type: 'summon'; breed: number };

/** What a client can ask of a room, beside its inputs. */
export type Order =
  | { type: 'follow'; step: 1 | -1 }
  | { type: 'remove'; player: number }
  | { type: 'readmit'; id: string }
  | PracticeOrder;

/** Someone whom a room's creator has removed, and can let back in. */
export interface Removal {
  id: string;
  name: string;
}

/** In place of a player's id, for someone who only watches. */
export const WATCHER_ID = 0;

/** What a room tells a client of its own accord. `clear` takes a warning back, and only its creator gets `removals`. */
export type Notice =
  | { type: 'idle'; seconds: number }
  | { type: 'shutdown' }
  | { type: 'clear' }
  | { type: 'removals'; people: Removal[] };
