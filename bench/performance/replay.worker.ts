// A thread of its own, so that V8 has optimised for the server's code alone, as in a real server.
import { parentPort, workerData } from 'node:worker_threads';
import { Encoder } from '@colyseus/schema';
import { TICK_MS, TICK_RATE } from '@guncircle/shared';
import type { Link } from '../../packages/server/src/replication/link.ts';
import type { ArenaHost } from '../../packages/server/src/rooms/arena-host.ts';
import { quantile } from '../report.ts';
import { createHost } from '../simulation/simulation.ts';
import type { Cost, Tape } from './cpu.ts';
import type { Load } from './loads.ts';

let bytesSent = 0;
const peer = {
  drop: () => {},
  send: (_: number, bytes: Uint8Array) => {
    bytesSent += bytes.length;
  },
};

function openRoom(load: Load): { host: ArenaHost; links: Link[] } {
  const host = createHost(load, () => {
    encoder.encode();
    encoder.discardChanges();
  });
  const encoder = new Encoder(host.state);
  const links = Array.from({ length: load.players }, (_, index) => host.connect(host.join(`Load ${index + 1}`), peer));
  return { host, links };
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
    for (const { host, links } of rooms) {
      deliver(packets, links);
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

function deliver(packets: Float64Array, links: Link[]): void {
  for (let at = 0; at < packets.length; ) {
    const link = links[packets[at++] as number] as Link;
    const arrival = packets[at++] as number;
    const bytes = new Uint8Array(packets[at++] as number);
    for (let index = 0; index < bytes.length; index++) bytes[index] = packets[at++] as number;
    link.receive(bytes, arrival);
  }
}

parentPort?.postMessage(replay(workerData));
