import { setTimeout as delay } from 'node:timers/promises';
import { newId } from '../profiles/secrets.ts';
import type { Lease, Ledger } from './ledger.ts';

/** How long a seat that was given out waits to be taken. A client gives up after as long. */
export const SEAT_SECONDS = 8;
const HELD_MS = 4000;
const RENEW_MS = 1500;
const TURN_WAIT_MS = 50;
const TURN_TRIES = 80;
const NO_LIMIT = 2 ** 30;

/** A route takes a lease, and hands it to a room, perhaps in another process, which holds it for as long as it is used. */
export class Leases {
  private readonly ledger: Ledger;
  private readonly held = new Set<Lease>();
  private readonly timer: NodeJS.Timeout;

  /** Nothing is renewed while the ledger is out of reach, or the renewals would pile up. */
  constructor(ledger: Ledger, isInReach: () => boolean) {
    this.ledger = ledger;
    this.timer = setInterval(() => {
      if (isInReach()) for (const lease of this.held) this.renew(lease);
    }, RENEW_MS).unref();
  }

  /** Null if `limit` are taken. */
  async take(key: string, limit: number): Promise<Lease | null> {
    const lease = { key, id: newId() };
    return (await this.ledger.put(lease, SEAT_SECONDS * 1000, limit)) ? lease : null;
  }

  /** Runs `work` once no other process runs work of that name, or has held it up for too long. */
  inTurn<T>(name: string, work: () => Promise<T>): Promise<T> {
    return this.findOrMake(name, async () => undefined, work);
  }

  /** Of all who ask at once, in any process, one makes the thing and the others find it. */
  async findOrMake<T>(name: string, find: () => Promise<T | undefined>, make: () => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      const found = await find();
      if (found) return found;
      const turn = await this.take(name, 1);
      if (turn || tries === TURN_TRIES) {
        try {
          return (await find()) ?? (await make());
        } finally {
          this.release(turn ?? undefined);
        }
      }
      await delay(TURN_WAIT_MS);
    }
  }

  hold(lease: Lease | undefined): void {
    if (!lease) return;
    this.held.add(lease);
    this.renew(lease);
  }

  release(lease: Lease | undefined): void {
    if (!lease) return;
    this.held.delete(lease);
    // If this fails, it runs out by itself.
    this.ledger.remove(lease).catch(() => {});
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private renew(lease: Lease): void {
    this.ledger.put(lease, HELD_MS, NO_LIMIT).catch(() => {});
  }
}
