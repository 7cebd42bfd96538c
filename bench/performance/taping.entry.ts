// What the CPU benchmark needs of a version of the game.
import type { ArenaHost, ClientChannel } from '@guncircle/engine';
import { Message } from '@guncircle/shared';
import { join } from '../virtual-room/staging.ts';
import { createHost } from '../virtual-room/virtual-room.ts';
import { type Load, simulate } from './loads.ts';

export interface Tape {
  load: Load;
  /** For each tick, its packets as runs of: sender, arrival time, length, bytes. */
  ticks: Float64Array[];
  /** Of snapshots. */
  bytesSent: number;
}

/** Plays a load, and records what its clients send. */
export function recordTape(load: Load, ticks: number): Tape {
  const room = simulate(load);
  const tape: Tape = { load, ticks: [], bytesSent: 0 };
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

let bytesSent = 0;
const peer = {
  drop: () => {},
  send: (type: number, bytes: Uint8Array) => {
    if (type === Message.snapshot) bytesSent += bytes.length;
  },
};

/** What the rooms of `openReplayRoom` have sent. */
export const snapshotBytes = (): number => bytesSent;

export function openReplayRoom(load: Load): { host: ArenaHost; channels: ClientChannel[] } {
  const host = createHost(load);
  const channels = Array.from({ length: load.players }, (_, index) =>
    host.connect(join(host, `Load ${index + 1}`), peer),
  );
  return { host, channels };
}
