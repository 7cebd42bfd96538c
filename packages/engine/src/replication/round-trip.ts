import { PROBE_BITS, type Probe, type Random, WireError } from '@guncircle/shared';

const PROBE_EVERY_MS = 1000;
const SAMPLES_KEPT = 5;

/** Measures a client's round trip with tokens that it can only know by reading its snapshots. */
export class RoundTrip {
  /** The slowest recent round trip, plus the spread between it and the fastest, in milliseconds. */
  withJitter = 0;
  private readonly samples: number[] = [];
  private token: number | null = null;
  private sentAt = -Infinity;

  /** How long the client has owed an answer. */
  silence(now: number): number {
    return this.token === null ? 0 : now - this.sentAt;
  }

  probeIfDue(now: number, random: Random): Probe | null {
    if (this.token !== null || now < this.sentAt + PROBE_EVERY_MS) return null;
    this.token = Math.floor(random() * 2 ** PROBE_BITS);
    this.sentAt = now;
    return { token: this.token, ping: Math.round(this.samples.at(-1) ?? 0) };
  }

  answer(token: number, now: number): void {
    if (token !== this.token) throw new WireError('the packet answers a probe that was not sent');
    this.token = null;
    this.samples.push(now - this.sentAt);
    if (this.samples.length > SAMPLES_KEPT) this.samples.shift();
    this.withJitter = 2 * Math.max(...this.samples) - Math.min(...this.samples);
  }
}
