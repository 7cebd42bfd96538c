import type { Connection } from '@guncircle/sdk';
import { signal } from '@preact/signals';

const SAMPLE_MS = 1000;

/** Counts frames and bytes, and gives a new reading each second. */
export class NetMeter {
  readonly shown = signal(false);
  readonly reading = signal({ ping: 0, framesPerSecond: 0, bytesPerSecond: 0, corrections: 0, delay: 0 });
  private frames = 0;
  private last: { at: number; bytes: number } | null = null;

  countFrame({ session, bytesReceived }: Connection, now: number): void {
    this.last ??= { at: now, bytes: bytesReceived };
    this.frames++;
    if (now < this.last.at + SAMPLE_MS) return;
    const seconds = (now - this.last.at) / 1000;
    this.reading.value = {
      ping: session.ping,
      framesPerSecond: Math.round(this.frames / seconds),
      bytesPerSecond: Math.round((bytesReceived - this.last.bytes) / seconds),
      corrections: session.world.prediction.corrections,
      delay: Math.round(session.interpolationDelay),
    };
    this.frames = 0;
    this.last = { at: now, bytes: bytesReceived };
  }
}
