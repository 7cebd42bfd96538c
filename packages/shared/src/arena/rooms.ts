import type { Why, Worded } from '../words/why.ts';
import type { LobbyOrder, MatchOrder, MatchSettings } from './lobby.ts';

/** Nothing in it looks like anything else in it. */
export const ROOM_CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
export const ROOM_CODE_LENGTH = 6;
/** What a private room's creator picks. */
export interface RoomChoices extends Partial<MatchSettings> {
  mode: string;
  /** Without a lobby, play begins at once. */
  lobby?: boolean;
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
  /** Whoever joins with it is the room's owner. */
  key: string;
}

/** On the practice range: to begin again in a class and at a level, or to be sent a kind of zombie. */
export type PracticeOrder = { type: 'equip'; branch: number; level: number } | { type: 'summon'; breed: number };

/** What only a room's owner can ask of it. `export` asks for the results as CSV. */
export type OwnerOrder =
  | { type: 'remove'; player: number }
  | { type: 'handOver'; player: number }
  | { type: 'readmit'; id: string }
  | { type: 'lock'; isLocked: boolean }
  | { type: 'export' }
  | MatchOrder;

/** What a client can ask of a room, beside its inputs. */
export type Order = { type: 'follow'; step: 1 | -1 } | LobbyOrder | OwnerOrder | PracticeOrder;

/** Who is in charge of a private room, as one client is told. */
export interface Ownership {
  /** Null while nobody is. */
  ownerName: string | null;
  isYours: boolean;
  isLocked: boolean;
  /** Only the owner is told of any. */
  removals: Removal[];
}

/** Someone whom a room's owner has removed, and can let back in. */
export interface Removal {
  id: string;
  name: string;
}

/** In place of a player's id, for someone who only watches. */
export const WATCHER_ID = 0;

/** What a room tells a client of its own accord. `clear` takes a warning back, and `key` goes to a new owner. */
export type Notice<No = Worded> =
  | { type: 'idle'; seconds: number }
  | { type: 'shutdown' }
  | { type: 'clear' }
  | ({ type: 'ownership' } & Ownership)
  | { type: 'key'; key: string }
  | { type: 'export'; csv: string }
  /** Comes with one's death. */
  | { type: 'damage'; rows: DamageRow[] }
  | ({ type: 'replay' } & ReplayOffer)
  /** An order was not carried out, for this reason. */
  | ({ type: 'refused' } & No)
  /** An order was not carried out, because it came too soon after others. */
  | { type: 'tooFast' };

/** Before the SDK has put it in words. */
export type SentNotice = Notice<Why>;

/** What one attacker did with one thing. */
export interface DamageRow {
  /** A player's name, a zombie's index in the content, or null for the arena itself. */
  by: string | number | null;
  /** For `unpackMeans`. */
  means: number;
  amount: number;
}

/** The replay of a match that has just ended, and its best moment, in seconds from its start. */
export interface ReplayOffer {
  id: string;
  best: {
    kind: 'kills' | 'comeback' | 'capture' | 'boss';
    seconds: number;
    player: number;
    name: string;
    count: number;
  } | null;
}
