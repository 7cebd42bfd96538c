// A process of its own, so that V8 has optimised for one version's server alone, as in a real server.
import { pathToFileURL } from 'node:url';
import type { ClientChannel } from '@guncircle/engine';
import type { Load } from './loads.ts';
import type { Tape } from './taping.entry.ts';

const TICK_MS = 1000 / 60;

const game: typeof import('./taping.entry.ts') = await import(pathToFileURL(process.argv[2] as string).href);

let tape: Tape;
let rooms: ReturnType<typeof game.openReplayRoom>[];
let bytesBefore = 0;
let tick = 0;
let now = 0;

function deliver(packets: Float64Array, channels: ClientChannel[]): void {
  for (let at = 0; at < packets.length; ) {
    const channel = channels[packets[at++] as number] as ClientChannel;
    const arrival = packets[at++] as number;
    const bytes = new Uint8Array(packets[at++] as number);
    for (let index = 0; index < bytes.length; index++) bytes[index] = packets[at++] as number;
    channel.receive(bytes, arrival);
  }
}

const JOBS = {
  record: (load: Load, ticks: number): Tape => game.recordTape(load, ticks),

  /** Each room is to play the same tape. */
  open(recorded: Tape, count: number): void {
    tape = recorded;
    rooms = Array.from({ length: count }, () => game.openReplayRoom(tape.load));
    bytesBefore = game.snapshotBytes();
    globalThis.gc?.();
  },

  /** Gives how long each tick took, in milliseconds. */
  play: (ticks: number): number[] =>
    Array.from({ length: ticks }, () => {
      const started = performance.now();
      const packets = tape.ticks[tick++] as Float64Array;
      now += TICK_MS;
      for (const { host, channels } of rooms) {
        deliver(packets, channels);
        host.tick(now);
      }
      return performance.now() - started;
    }),

  /** Of the whole process, so the collector's and the compiler's threads count too. */
  cpuMs(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },

  matchesTape: (): boolean => game.snapshotBytes() - bytesBefore === tape.bytesSent * rooms.length,
};

export type Jobs = typeof JOBS;

process.on('message', ([job, ...args]: [keyof Jobs, ...unknown[]]) =>
  process.send?.([(JOBS[job] as (...args: unknown[]) => unknown)(...args)]),
);
process.send?.([]);
