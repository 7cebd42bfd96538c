import type { Player } from '@guncircle/engine';
import type { Guest, Why } from '@guncircle/shared';

/** One seat in an arena, from its join to its leave. */
export interface Visit {
  sessionId: string;
  player: Player;
  guest: Guest;
  /** That of the key which it came with, or has since been given. */
  keyHash: string | undefined;
  /** A watcher who is shown the whole map. */
  isScreen: boolean;
  /** The tag that the client asked for. */
  lang: string;
  /** While the connection is down: gives up waiting for it. */
  giveUp?: ((why: Why) => void) | undefined;
}
