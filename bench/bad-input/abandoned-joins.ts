import { setTimeout as delay } from 'node:timers/promises';
import { BareSocket } from './bare-socket.ts';
import { anyOf, randomFor } from './mutations.ts';
import type { Scene } from './scene.ts';
import { ARENA_JOIN, TABLE_JOIN } from './target.ts';

const AT_ONCE = 16;
const RETRY_MS = 100;

/**
 * Gets `count` seats, a fifth of them at tables, and joins with none. Half are never taken. The others get a socket
 * that never answers the greeting: four in five of those are cut at once, and the rest are given back, still open.
 */
export async function abandonJoins({ target, guests }: Scene, seed: number, count: number): Promise<BareSocket[]> {
  const lingering: BareSocket[] = [];
  let begun = 0;
  const run = async (): Promise<void> => {
    while (begun < count) {
      const random = randomFor(seed, begun++);
      const { token, tableId } = anyOf(random, guests);
      const [path, options] = random() < 0.2 ? [TABLE_JOIN, { token, id: tableId }] : [ARENA_JOIN, { name: 'Eve' }];
      const way = random();
      // A full server has room again when seats run out.
      let seat = await target.askForSeat(path, options);
      for (let tries = 0; !seat && tries < 200; tries++)
        seat = await delay(RETRY_MS).then(() => target.askForSeat(path, options));
      if (!seat) throw new Error('The server gives out no more seats.');
      if (way < 0.5) continue;
      const bare = await BareSocket.greeted(target, seat);
      if (way < 0.9) bare.socket.terminate();
      else lingering.push(bare);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, run));
  return lingering;
}
