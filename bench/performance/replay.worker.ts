// A thread of its own, so that V8 has optimised for the server's code alone, as in a real server.
import { parentPort, workerData } from 'node:worker_threads';
import type { ArenaHost, ClientChannel } from '@guncircle/engine';
import { Message, TICK_MS, TICK_RATE } from '@guncircle/shared';
import { quantile } from '../report.ts';
import { join } from '../virtual-room/staging.ts';
import { createHost } from '../virtual-room/virtual-room.ts';
import type { Cost, Tape } from './cpu.ts';
import type { Load } from './loads.ts';

let bytesSent = 0;
const peer = {
  drop: () => {},
  send: (type: number, bytes: Uint8Array) => {
    if (type === Message.snapshot) bytesSent += bytes.length;
  },
};

function openRoom(load: Load): { host: ArenaHost; channels: ClientChannel[] } {
  const host = createHost(load);
  const channels = Array.from({ length: load.players }, (_, index) =>
    host.connect(join(host, `Load ${index + 1}`), peer),
  );
  return { host, channels };
}

function replay(tape: Tape): Cost {
  const { load, warmUpTicks } = tape;
  const seconds = (tape.ticks.length - warmUpTicks) / TICK_RATE;
  const rooms = Array.from({ length: tape.rooms }, () => openRoom(load));
  bytesSent = 0;
  globalThis.gc?.();

  const durations = new Float64Array(tape.ticks.length);
  let cpuBefore = process.cpuUsage();
  let now = 0;
  tape.ticks.forEach((packets, tick) => {
    if (tick === warmUpTicks) cpuBefore = process.cpuUsage();
    const started = performance.now();
    now += TICK_MS;
    for (const { host, channels } of rooms) {
      deliver(packets, channels);
      host.tick(now);
    }
    durations[tick] = performance.now() - started;
  });
  const { user, system } = process.cpuUsage(cpuBefore);
  if (bytesSent !== tape.bytesSent * tape.rooms) throw new Error('The replay differs from the recording.');
  const warm = [...durations.subarray(warmUpTicks)];
  return {
    cpuPerSecond: (user + system) / 1000 / seconds,
    p99Tick: quantile(warm, 0.99),
    longestTick: quantile(warm, 1),
  };
}

function deliver(packets: Float64Array, channels: ClientChannel[]): void {
  for (let at = 0; at < packets.length; ) {
    const channel = channels[packets[at++] as number] as ClientChannel;
    const arrival = packets[at++] as number;
    const bytes = new Uint8Array(packets[at++] as number);
    for (let index = 0; index < bytes.length; index++) bytes[index] = packets[at++] as number;
    channel.receive(bytes, arrival);
  }
}

parentPort?.postMessage(replay(workerData));
