import { Encoder } from '@colyseus/schema';
import { TICK_MS, TICK_RATE } from '@guncircle/shared';
import type { Link } from '../../packages/server/src/replication/link.ts';
import { quantile } from '../report.ts';
import { createHost } from '../simulation/simulation.ts';
import { type Load, simulate } from './loads.ts';

const WARM_UP_TICKS = 15 * TICK_RATE;

/** In milliseconds. */
export interface Cost {
  /** Of the whole process, so the collector's and the compiler's threads count too. */
  cpuPerSecond: number;
  p99Tick: number;
  longestTick: number;
}

interface Tape {
  /** For each tick, its packets as runs of: sender, arrival time, length, bytes. */
  ticks: Float64Array[];
  bytesSent: number;
}

/** Plays a load once to record what the clients send, and then times a server alone on that recording. */
export function measureCost(load: Load, seconds: number): Cost {
  const tape = record(load, WARM_UP_TICKS + seconds * TICK_RATE);
  let bytesSent = 0;
  const host = createHost(load, () => {
    encoder.encode();
    encoder.discardChanges();
  });
  const encoder = new Encoder(host.state);
  const peer = {
    drop: () => {},
    send: (_: number, bytes: Uint8Array) => {
      bytesSent += bytes.length;
    },
  };
  const links = Array.from({ length: load.players }, (_, index) => host.connect(host.join(`Load ${index + 1}`), peer));
  bytesSent = 0;
  globalThis.gc?.();

  const durations = new Float64Array(tape.ticks.length);
  let cpuBefore = process.cpuUsage();
  let now = 0;
  tape.ticks.forEach((packets, tick) => {
    if (tick === WARM_UP_TICKS) cpuBefore = process.cpuUsage();
    const started = performance.now();
    deliver(packets, links);
    now += TICK_MS;
    host.tick(now);
    durations[tick] = performance.now() - started;
  });
  const { user, system } = process.cpuUsage(cpuBefore);
  if (bytesSent !== tape.bytesSent) throw new Error('The replay differs from the recording.');
  const warm = [...durations.subarray(WARM_UP_TICKS)];
  return {
    cpuPerSecond: (user + system) / 1000 / seconds,
    p99Tick: quantile(warm, 0.99),
    longestTick: quantile(warm, 1),
  };
}

function record(load: Load, ticks: number): Tape {
  const simulation = simulate(load);
  const tape: Tape = { ticks: [], bytesSent: 0 };
  let packets: number[] = [];
  simulation.clients.forEach((client, sender) => {
    const receive = client.link.receive.bind(client.link);
    client.link.receive = (bytes, at) => {
      packets.push(sender, at, bytes.length, ...bytes);
      receive(bytes, at);
    };
    client.onSnapshot = (bytes) => {
      tape.bytesSent += bytes.length;
      return undefined;
    };
  });
  while (tape.ticks.length < ticks) {
    simulation.tick();
    tape.ticks.push(Float64Array.from(packets));
    packets = [];
  }
  return tape;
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
