import type { ReportReason } from '../arena/chat.ts';

export const MAX_ANNOUNCEMENT_LENGTH = 200;

/** Someone who is connected, as the host sees them. */
export interface Guest {
  name: string;
  profileId: string | null;
  address: string;
}

export interface RoomReport {
  id: string;
  /** A mode, or "crucible". */
  game: string;
  private: boolean;
  process: string;
  guests: Guest[];
  /** For each of the last seconds, the latest last: the mean time of a tick, and the bytes sent. */
  tickMs: number[];
  bytes: number[];
}

export interface PlayerReport {
  room: string;
  reason: ReportReason;
  reporter: Guest;
  target: Guest;
  /** What was last typed in the room, the latest last. */
  chat: { name: string; text: string; to: 'room' | 'team' }[];
}

export interface AdminAction {
  action: 'kicked' | 'banned' | 'unbanned' | 'muted' | 'unmuted' | 'closed' | 'announced' | 'dismissed' | 'removed map';
  /** A profile's id, an address, a room's code, or a report's or a map's id. Empty for an announcement. */
  target: string;
  /** Or the announcement. */
  reason: string;
}

/** A ban or a mute. */
export interface Sanction {
  target: string;
  reason: string;
  createdAt: number;
}

export type Dated<Record> = Record & { id: string; createdAt: number };
