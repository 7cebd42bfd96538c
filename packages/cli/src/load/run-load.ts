import { setTimeout as delay } from 'node:timers/promises';
import { Connection } from '@guncircle/sdk';
import { playScripted } from './scripted-player.ts';

const JOINS_AT_ONCE = 5;
const PEAK_SECONDS = 5;

export interface LoadOptions {
  url: string;
  players: number;
  seconds: number;
}

export interface LoadReport {
  joined: number;
  /** Failed joins and lost connections. */
  errors: number;
  firstError: string | null;
  seconds: number;
  /** Shots that the server confirmed. */
  shots: number;
  deaths: number;
  meanPlayersInView: number;
  /** The server's, as the slowest client saw it. */
  ticksPerSecond: number;
  /** Down to one player: the mean, and the most that any got over 5 s. */
  meanBytesPerSecond: number;
  peakBytesPerSecond: number;
  meanPingMs: number;
}

interface Tally {
  errors: string[];
  shots: number;
  deaths: number;
  views: number;
  playersInView: number;
}

/** Rejects if nobody could join. */
export async function runLoad(options: LoadOptions, onProgress: (line: string) => void): Promise<LoadReport> {
  const tally: Tally = { errors: [], shots: 0, deaths: 0, views: 0, playersInView: 0 };
  const connections = await joinAll(options, tally, onProgress);
  Object.assign(tally, { views: 0, playersInView: 0 });

  const started = performance.now();
  const firstTicks = connections.map(({ session }) => session.world.tick);
  const readings = [{ at: started, bytes: connections.map(({ bytesReceived }) => bytesReceived) }];
  for (let second = 1; second <= options.seconds; second++) {
    await delay(Math.max(0, started + second * 1000 - performance.now()));
    readings.push({ at: performance.now(), bytes: connections.map(({ bytesReceived }) => bytesReceived) });
    onProgress(
      `${second}/${options.seconds} s: ${connections.length} players, ${tally.shots} shots, ${tally.errors.length} errors`,
    );
  }

  const seconds = (performance.now() - started) / 1000;
  const ratesBetween = (from: number, to: number): number[] => {
    const [before, after] = [readings[Math.max(0, from)], readings[to]] as [Reading, Reading];
    return after.bytes.map((bytes, index) => ((bytes - (before.bytes[index] ?? 0)) * 1000) / (after.at - before.at));
  };
  let peak = 0;
  for (let to = Math.min(PEAK_SECONDS, options.seconds); to <= options.seconds; to++) {
    peak = Math.max(peak, ...ratesBetween(to - PEAK_SECONDS, to));
  }
  const ticks = connections.map(({ session }, index) => session.world.tick - (firstTicks[index] ?? 0));
  const report: LoadReport = {
    joined: connections.length,
    errors: tally.errors.length,
    firstError: tally.errors[0] ?? null,
    seconds: options.seconds,
    shots: tally.shots,
    deaths: tally.deaths,
    meanPlayersInView: toTenths(tally.playersInView / Math.max(1, tally.views)),
    ticksPerSecond: toTenths(Math.min(...ticks) / seconds),
    meanBytesPerSecond: Math.round(mean(ratesBetween(0, options.seconds))),
    peakBytesPerSecond: Math.round(peak),
    meanPingMs: Math.round(mean(connections.map(({ session }) => session.ping))),
  };
  await Promise.all(connections.map((connection) => connection.leave()));
  return report;
}

interface Reading {
  at: number;
  bytes: number[];
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const toTenths = (value: number): number => Math.round(value * 10) / 10;

async function joinAll(
  { url, players }: LoadOptions,
  tally: Tally,
  onProgress: (line: string) => void,
): Promise<Connection[]> {
  const connections: Connection[] = [];
  for (let first = 0; first < players; first += JOINS_AT_ONCE) {
    const batch = Array.from({ length: Math.min(JOINS_AT_ONCE, players - first) }, (_, index) =>
      Connection.open(url, { name: `Load ${first + index + 1}` }),
    );
    for (const result of await Promise.allSettled(batch)) {
      if (result.status === 'fulfilled') connections.push(play(result.value, tally));
      else tally.errors.push((result.reason as Error).message);
    }
    if (connections.length === 0) throw new Error(tally.errors[0]);
    onProgress(`joined ${connections.length}/${players}`);
  }
  return connections;
}

function play(connection: Connection, tally: Tally): Connection {
  let shotsCounted = 0;
  connection.onTick((view) => {
    const { shots } = connection.session.world.prediction.confirmed.state;
    tally.shots += Math.max(0, shots - shotsCounted);
    shotsCounted = shots;
    tally.views++;
    tally.playersInView += view.players.length;
  });
  connection.events.add((event) => {
    if (event.type === 'death') tally.deaths++;
  });
  connection.statusChanges.add((status) => {
    if (status === 'reconnecting') tally.errors.push('A connection dropped.');
  });
  connection.onClose((reason) => tally.errors.push(reason.message));
  return playScripted(connection);
}
