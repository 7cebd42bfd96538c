import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { RoomListing } from '@guncircle/shared';
import { abandonJoins } from '../bad-input/abandoned-joins.ts';
import { DEAF_CLIENTS, FLOODS, flood, type Pest, trickle } from '../bad-input/floods.ts';
import { sendBadFrames } from '../bad-input/frames.ts';
import { sendBadJoins, sendBadRequests } from '../bad-input/requests.ts';
import { type Scene, setScene } from '../bad-input/scene.ts';
import type { Score } from '../bad-input/volley.ts';
import type { Testimony } from './bystanders.worker.ts';
import { BUSY } from './loads.ts';
import { ADMIN_TOKEN, type Holdings, type ServerProcess, withServer } from './processes.ts';

export const ABANDONED_JOINS = 5000;
const BYSTANDERS = 20;
const TABLES = 3;
const WARM_UP_CASES = 1500;
const FLOOD_MS = 10_000;
/** How long the server has to be rid of a client that only lingers. */
const LINGER_MS = 20_000;
/** An empty room closes after 60 s, and a dropped player's seat after 20 s. */
const SETTLE_SECONDS = 100;
/** Wrong guesses are limited even on loopback, and would then be refused unread. */
const NO_LIMITS = '--max-per-address=100000';

export interface Phase {
  name: string;
  seconds: number;
  cpuSeconds: number;
  heard: Testimony['heard'];
}

export interface BadInput {
  phases: Phase[];
  scores: Record<'frames' | 'join options' | 'other requests', Score>;
  /** The misbehaving clients that the server left connected. */
  tolerated: string[];
  faults: string[];
  loggedErrors: string[];
  drops: number;
  before: Holdings;
  after: Holdings;
}

/** The fewest ticks a second in any stretch of at least `ms`. */
export function slowestRate(heard: Phase['heard'], ms: number): number {
  let slowest = Infinity;
  let end = 0;
  for (const first of heard) {
    while ((heard[end]?.at ?? Infinity) < first.at + ms) end++;
    const last = heard[end];
    if (last) slowest = Math.min(slowest, (1000 * (last.tick - first.tick)) / (last.at - first.at));
  }
  return slowest === Infinity ? Number.NaN : slowest;
}

export const longestSilence = (heard: Phase['heard']): number =>
  heard.reduce((longest, { at }, index) => Math.max(longest, at - (heard[index - 1]?.at ?? at)), 0);

/** Gives the names of those that the server did not cut off. */
async function survivors(pests: Record<string, Pest>, isCut: (pest: Pest) => Promise<boolean>): Promise<string[]> {
  const names = Object.entries(pests).map(async ([name, pest]) => ((await isCut(pest)) ? [] : [name]));
  return (await Promise.all(names)).flat();
}

/** Timers and sockets come and go with saves and requests, so this takes the least of several readings. */
async function holdingsAtRest(server: ServerProcess, { target }: Scene): Promise<Holdings> {
  target.hangUp();
  const readings: Holdings[] = [];
  while (readings.length < 4) readings.push(await delay(500).then(server.holdings));
  const least = (what: keyof Holdings): number => Math.min(...readings.map((reading) => reading[what]));
  return { heap: least('heap'), code: least('code'), timers: least('timers'), sockets: least('sockets') };
}

async function untilOnlyBystandersAreLeft({ url, metrics }: ServerProcess): Promise<void> {
  for (let waited = 0; waited < SETTLE_SECONDS; waited++) {
    await delay(1000);
    // Unlike the metrics, this counts a player whose seat is kept for a return.
    const listing = await fetch(`${url}/api/rooms`, { headers: { connection: 'close' } });
    const rooms = (await listing.json()) as RoomListing[];
    if (rooms.length === 1 && rooms[0]?.players === BYSTANDERS && (await metrics())('guncircle_tables') === TABLES)
      return;
  }
}

async function measure(server: ServerProcess, bystanders: Worker): Promise<BadInput> {
  const [roomCode] = await once(bystanders, 'message');
  const scene = await setScene(server.url, ADMIN_TOKEN, roomCode, TABLES);
  let drops = 0;
  for (const host of scene.hosts) host.changes.add(() => host.status === 'seated' || drops++);
  const hearBystanders = async (): Promise<Testimony['heard']> => {
    bystanders.postMessage('testify');
    const [testimony] = (await once(bystanders, 'message')) as [Testimony];
    drops += testimony.drops;
    return testimony.heard;
  };
  const cpuSeconds = async (): Promise<number> => (await server.metrics())('process_cpu_seconds_total');
  const phases: Phase[] = [];
  async function phase<T>(name: string, run: () => Promise<T>): Promise<T> {
    const [started, cpuBefore] = [performance.now(), await cpuSeconds()];
    const result = await run();
    const seconds = (performance.now() - started) / 1000;
    phases.push({ name, seconds, cpuSeconds: (await cpuSeconds()) - cpuBefore, heard: await hearBystanders() });
    return result;
  }

  // Or code that is compiled on first use would count as a leak.
  await sendBadRequests(scene, 0, WARM_UP_CASES);
  await sendBadFrames(scene, 0, WARM_UP_CASES);
  const before = await holdingsAtRest(server, scene);
  await hearBystanders();

  // First, while the table's match is still on.
  const frames = await phase('Frames', () => sendBadFrames(scene, 4, 10_000));
  // These two open rooms, which then have time to close.
  const unanswered = await phase('Abandoned joins', async () => {
    const lingering = await abandonJoins(scene, 1, ABANDONED_JOINS);
    const closing = Promise.all(lingering.map(({ closed }) => closed)).then(() => []);
    return Promise.race([closing, delay(LINGER_MS, ['unanswered greeting'])]);
  });
  const joins = await phase('Join options', () => sendBadJoins(scene, 2, 45_000));
  const requests = await phase('Other requests', () => sendBadRequests(scene, 3, 45_000));
  const pests = await phase('Floods and clients that never read', () =>
    Promise.all([
      survivors(FLOODS, (pest) => flood(scene, pest, FLOOD_MS)),
      survivors(DEAF_CLIENTS, (pest) => trickle(scene, pest, LINGER_MS)),
    ]),
  );
  await phase('Settling', () => untilOnlyBystandersAreLeft(server));
  const after = await holdingsAtRest(server, scene);
  await hearBystanders();
  const result = {
    phases,
    scores: { frames, 'join options': joins, 'other requests': requests },
    tolerated: [...unanswered, ...pests.flat()],
    faults: scene.target.faults,
    loggedErrors: server.loggedErrors,
    drops,
    before,
    after,
  };
  await Promise.all(scene.hosts.map((host) => host.leave()));
  return result;
}

/** Sends every kind of bad input to a server on loopback, while ordinary players fight in it and sit at its tables. */
export const measureBadInput = (): Promise<BadInput> =>
  withServer(
    BUSY,
    (server) => {
      const workerData = { url: server.url, count: BYSTANDERS };
      const bystanders = new Worker(new URL('./bystanders.worker.js', import.meta.url), { workerData });
      return measure(server, bystanders).finally(() => bystanders.terminate());
    },
    { moreFlags: [NO_LIMITS] },
  );
