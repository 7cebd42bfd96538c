import type { SocketCap } from './socket-cap.ts';

/** uWebSockets closes a connection that has made no request in 10 s, by a clock that ticks every 4. */
const HANDSHAKE_MS = 14_000;

interface Handshake {
  release(): void;
  timer: NodeJS.Timeout;
}

/**
 * Counts connections that have yet to make their request. uWebSockets does not say whose connection has closed, so each
 * counts until its address makes a request, or until it must have timed out.
 */
export class Handshakes {
  private readonly cap: SocketCap;
  /** By IP address, oldest first. */
  private readonly waiting = new Map<string, Handshake[]>();

  constructor(cap: SocketCap) {
    this.cap = cap;
  }

  /** False if the address has too many sockets. */
  begin(ip: string): boolean {
    const release = this.cap(ip);
    if (!release) return false;
    const queue = this.waiting.get(ip) ?? [];
    queue.push({ release, timer: setTimeout(() => this.end(ip), HANDSHAKE_MS).unref() });
    this.waiting.set(ip, queue);
    return true;
  }

  end(ip: string): void {
    const queue = this.waiting.get(ip);
    const oldest = queue?.shift();
    if (queue?.length === 0) this.waiting.delete(ip);
    clearTimeout(oldest?.timer);
    oldest?.release();
  }
}
