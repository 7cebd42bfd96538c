import type { Random } from '@guncircle/shared';

/** Times are in milliseconds. */
export interface Network {
  roundTrip: number;
  /** A round trip varies over a range this wide, half of it from each direction. */
  jitter: number;
  /** Nothing passes during the last `length` of every `every`. */
  stalls?: { every: number; length: number };
}

export const PERFECT: Network = { roundTrip: 0, jitter: 0 };

/** When something sent at `now` reaches the other end, if nothing is ahead of it. */
function arrivalTime({ roundTrip, jitter, stalls }: Network, now: number, random: Random): number {
  const arrival = now + Math.max(0, roundTrip / 2 - jitter / 4) + (random() * jitter) / 2;
  if (!stalls) return arrival;
  const stallEnds = Math.ceil(arrival / stalls.every) * stalls.every;
  return stallEnds - arrival < stalls.length ? stallEnds : arrival;
}

/** One direction of a TCP connection: late, but complete and in order. */
export class DelayLine {
  /** While true, the far end is not reading. */
  blocked = false;
  private readonly inFlight: { at: number; deliver(at: number): void }[] = [];
  private readonly network: Network;
  private readonly random: Random;

  constructor(network: Network, random: Random) {
    this.network = network;
    this.random = random;
  }

  get length(): number {
    return this.inFlight.length;
  }

  send(now: number, deliver: (at: number) => void): void {
    const at = Math.max(this.inFlight.at(-1)?.at ?? 0, arrivalTime(this.network, now, this.random));
    this.inFlight.push({ at, deliver });
  }

  /** With the least delay and no draw of chance, so that how often this is used does not move other messages. */
  sendPromptly(now: number, deliver: (at: number) => void): void {
    this.inFlight.push({
      at: Math.max(
        this.inFlight.at(-1)?.at ?? 0,
        arrivalTime(this.network, now, () => 0),
      ),
      deliver,
    });
  }

  deliverUpTo(now: number): void {
    while (this.inFlight[0] && this.inFlight[0].at <= now && !this.blocked) {
      const { at, deliver } = this.inFlight.shift() as (typeof this.inFlight)[number];
      deliver(at);
    }
    if (this.blocked) for (const message of this.inFlight) message.at = Math.max(message.at, now);
  }
}
