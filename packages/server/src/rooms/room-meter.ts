import type { RoomReport } from '@guncircle/shared';

const SECONDS_KEPT = 60;

/** What a room has cost in each of the last seconds. */
export class RoomMeter {
  readonly history: Pick<RoomReport, 'tickMs' | 'bytes'> = { tickMs: [], bytes: [] };
  private ticks = 0;
  private ms = 0;
  private bytes = 0;

  countTick(ms: number): void {
    this.ticks++;
    this.ms += ms;
  }

  countBytes(bytes: number): void {
    this.bytes += bytes;
  }

  endSecond(): void {
    const { tickMs, bytes } = this.history;
    tickMs.push(Math.round((100 * this.ms) / Math.max(1, this.ticks)) / 100);
    bytes.push(this.bytes);
    for (const series of [tickMs, bytes]) if (series.length > SECONDS_KEPT) series.shift();
    this.ticks = this.ms = this.bytes = 0;
  }
}
