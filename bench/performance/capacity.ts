import { setTimeout as delay } from 'node:timers/promises';
import type { LoadReport } from '@guncircle/cli';
import { TICK_BUCKETS } from '@guncircle/server';
import { BUSY } from './loads.ts';
import { runLoadCommand, withServer } from './processes.ts';
import type { Version } from './release.ts';

const WARM_UP_SECONDS = 25;
const SECONDS = 15;

export interface Capacity {
  load: LoadReport;
  /** For each room. */
  ticksPerSecond: number;
  /** The histogram bucket that holds the 99th percentile, in milliseconds. */
  p99Tick: number;
  /** Of one core. */
  cpuShare: number;
  residentBytes: number;
}

/** Fills Busy rooms of one server process over real sockets. */
export const measureCapacity = (players: number, version: Version): Promise<Capacity> =>
  withServer(
    BUSY,
    async ({ url, metrics }) => {
      const loading = runLoadCommand(version, url, players, WARM_UP_SECONDS + SECONDS + 2);
      for (let waited = 0; waited < 120 && (await metrics())('guncircle_players') < players; waited++) await delay(500);
      await delay(WARM_UP_SECONDS * 1000);
      const before = await metrics();
      const started = performance.now();
      await delay(SECONDS * 1000);
      const after = await metrics();
      const seconds = (performance.now() - started) / 1000;
      const gained = (name: string): number => after(name) - before(name);
      const ticks = gained('guncircle_ticks_total');
      const bucket = TICK_BUCKETS.find(
        (limit) => gained(`guncircle_tick_seconds_bucket{le="${limit}"}`) >= 0.99 * ticks,
      );
      return {
        load: await loading,
        ticksPerSecond: ticks / seconds / after('guncircle_rooms'),
        p99Tick: (bucket ?? Infinity) * 1000,
        cpuShare: gained('process_cpu_seconds_total') / seconds,
        residentBytes: after('process_resident_memory_bytes'),
      };
    },
    { version },
  );
