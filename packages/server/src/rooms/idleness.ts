import type { SentNotice } from '@guncircle/shared';

const LONGEST_WARNING_SECONDS = 30;

/** Counts the seconds in which someone has done nothing. */
export class Idleness {
  private readonly limit: number;
  private readonly warnAt: number;
  private seconds = 0;

  /** A limit of 0 is none. */
  constructor(limit: number) {
    this.limit = limit || Infinity;
    this.warnAt = this.limit - Math.min(LONGEST_WARNING_SECONDS, Math.ceil(limit / 2));
  }

  get isOver(): boolean {
    return this.seconds >= this.limit;
  }

  /** Call once a second. Gives what to tell them, if anything. */
  count(wasActive: boolean): SentNotice | null {
    const wasWarned = this.seconds > 0 && this.seconds >= this.warnAt;
    this.seconds = wasActive ? 0 : this.seconds + 1;
    if (wasActive) return wasWarned ? { type: 'clear' } : null;
    return this.seconds >= this.warnAt ? { type: 'idle', seconds: this.limit - this.seconds } : null;
  }
}
