import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { playScripted } from '@guncircle/cli';
import { Connection } from '@guncircle/sdk';

/** What ordinary players saw since they were last asked. */
export interface Testimony {
  /** Each new tick of their room that one of them heard of, and when, in milliseconds. */
  heard: { tick: number; at: number }[];
  drops: number;
}

// They have a thread to themselves, so that making bad input does not hold up their clock.
const { url, count } = workerData as { url: string; count: number };
const parent = parentPort as MessagePort;
let testimony: Testimony = { heard: [], drops: 0 };

const witness = await Connection.open(url, { name: 'Witness' });
const players = [playScripted(witness)];
while (players.length < count) players.push(playScripted(await Connection.open(url, { name: 'Bystander' })));
for (const player of players) player.statusChanges.add((status) => status === 'playing' || testimony.drops++);
setInterval(() => {
  const { tick } = witness.session.world;
  if (tick !== testimony.heard.at(-1)?.tick) testimony.heard.push({ tick, at: performance.now() });
}, 4);

parent.on('message', () => {
  parent.postMessage(testimony);
  testimony = { heard: testimony.heard.slice(-1), drops: 0 };
});
parent.postMessage(witness.roomCode);
