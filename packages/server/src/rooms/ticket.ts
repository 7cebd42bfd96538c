import type { Lease } from '../limits/ledger.ts';
import type { Caller } from '../moderation/bans.ts';

/** What a matchmaking route tells a room of anyone whom it sends there. */
export interface Ticket extends Caller {
  name: string;
  /** Counts the connection against its address. */
  lease: Lease | undefined;
}
