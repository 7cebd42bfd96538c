import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { TICK_RATE } from '@guncircle/shared';
import { type Load, simulate } from './loads.ts';

/** In milliseconds. */
export interface Cost {
  /** Of the whole process, so the collector's and the compiler's threads count too. */
  cpuPerSecond: number;
  p99Tick: number;
  longestTick: number;
}

export interface Tape {
  load: Load;
  /** How many separate rooms play the same tape in one thread. */
  rooms: number;
  warmUpTicks: number;
  /** For each tick, its packets as runs of: sender, arrival time, length, bytes. */
  ticks: Float64Array[];
  bytesSent: number;
}

/** Plays a load once to record what the clients send, and then times a server alone on that recording. */
export async function measureCost(
  load: Load,
  warmUpSeconds: number,
  seconds: number,
  rooms: number = 1,
): Promise<Cost> {
  const workerData = record(load, rooms, warmUpSeconds * TICK_RATE, (warmUpSeconds + seconds) * TICK_RATE);
  globalThis.gc?.();
  return (await once(new Worker(new URL('./replay.worker.js', import.meta.url), { workerData }), 'message'))[0];
}

function record(load: Load, rooms: number, warmUpTicks: number, ticks: number): Tape {
  const room = simulate(load);
  const tape: Tape = { load, rooms, warmUpTicks, ticks: [], bytesSent: 0 };
  let packets: number[] = [];
  room.clients.forEach((client, sender) => {
    const receive = client.channel.receive.bind(client.channel);
    client.channel.receive = (bytes, at) => {
      packets.push(sender, at, bytes.length, ...bytes);
      return receive(bytes, at);
    };
    client.onSnapshot = (bytes) => {
      tape.bytesSent += bytes.length;
      return undefined;
    };
  });
  while (tape.ticks.length < ticks) {
    room.tick();
    tape.ticks.push(Float64Array.from(packets));
    packets = [];
  }
  return tape;
}
