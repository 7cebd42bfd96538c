import type { Kysely } from 'kysely';

export interface ProfileRow {
  id: string;
  name: string;
  /** Milliseconds since 1970, like every time that is stored. */
  created_at: number;
  coins: number;
  pills: number;
  /** Skin ids. Null is the default. */
  worn_body: string | null;
  worn_gun: string | null;
  worn_tag: string | null;
  kills: number;
  zombies: number;
  best_level: number;
  best_combo: number;
  best_wave: number;
  best_score: number;
  seconds_played: number;
  recovery_hash: string | null;
}

export interface Possession {
  /** A door that a story has opened, and a chest that has been emptied, go by the door's id. */
  kind: 'skin' | 'card' | 'item' | 'door' | 'chest';
  /** An id in the content. */
  item: string;
  count: number;
}

export interface Ban {
  /** A profile's id, which stays banned if the profile is deleted, or an address as `addressKey` writes it. */
  target: string;
  reason: string;
  created_at: number;
}

/** The tables as the newest format has them. */
export interface Tables {
  format: { version: number };
  /** One row. A browser keeps its tokens under this id. */
  identity: { id: string };
  profiles: ProfileRow;
  /** One for each device. */
  tokens: { hash: string; profile_id: string; created_at: number };
  possessions: Possession & { profile_id: string };
  /** `save` and `transcript` are JSON. */
  conversations: { profile_id: string; npc: string; turn: number; save: string; transcript: string };
  /** The gifts of stories that have been paid, and are not to be again. */
  grants: { profile_id: string; npc: string; item: string; site: string };
  notes: { profile_id: string; id: string; category: 'conversations'; title: string; text: string; saved_at: number };
  /** `cards` and `record` are JSON. */
  decks: { profile_id: string; id: string; name: string; cards: string };
  matches: { profile_id: string; id: string; played_at: number; record: string };
  arena_matches: { profile_id: string; id: string; played_at: number; record: string };
  /** `mu` and `sigma` are OpenSkill's, in millionths. */
  ratings: { profile_id: string; mode: string; mu: number; sigma: number; matches: number };
  /** Shared ones, which never change. `listing` and `document` are JSON. */
  maps: { id: string; profile_id: string; shared_at: number; listing: string; document: string };
  bans: Ban;
  mutes: Ban;
  /** `record` is JSON. */
  reports: { id: string; created_at: number; record: string };
  admin_actions: { id: string; created_at: number; record: string };
  /** Private rooms that are open, or were a moment ago. `invitation` is JSON. */
  invitations: { code: string; invitation: string; ends_at: number };
  /** The last batch of earnings that each run of a server has saved. */
  savers: { id: string; batch: number; saved_at: number };
}

/** How long a query waits for a lock, or for its turn, before the database counts as away. */
export const PATIENCE_MS = 3000;

export type Database = Kysely<Tables>;

export interface Storage {
  db: Database;
  engine: 'sqlite' | 'postgres';
  /** Where it is, for messages. It holds no password. */
  label: string;
}
