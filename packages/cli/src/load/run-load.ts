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

interface Totals {
  errors: string[];
  shots: number;
  deaths: number;
  views: number;
  playersInView: number;
}

/** Rejects if nobody could join. */
export async function runLoad(options: LoadOptions, onProgress: (line: string) => void): Promise<LoadReport> {
  const totals: Totals = { errors: [], shots: 0, deaths: 0, views: 0, playersInView: 0 };
  const connections = await joinAll(options, totals, onProgress);
  Object.assign(totals, { views: 0, playersInView: 0 });

  const started = performance.now();
  const firstTicks = connections.map(({ session }) => session.world.tick);
  const readings = [{ at: started, bytes: connections.map(({ bytesReceived }) => bytesReceived) }];
  for (let second = 1; second <= options.seconds; second++) {
    await delay(Math.max(0, started + second * 1000 - performance.now()));
    readings.push({ at: performance.now(), bytes: connections.map(({ bytesReceived }) => bytesReceived) });
    onProgress(
      `${second}/${options.seconds} s: ${connections.length} players, ${totals.shots} shots, ${totals.errors.length} errors`,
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
    errors: totals.errors.length,
    firstError: totals.errors[0] ?? null,
    seconds: options.seconds,
    shots: totals.shots,
    deaths: totals.deaths,
    meanPlayersInView: toTenths(totals.playersInView / Math.max(1, totals.views)),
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
  totals: Totals,
  onProgress: (line: string) => void,
): Promise<Connection[]> {
  const connections: Connection[] = [];
  for (let first = 0; first < players; first += JOINS_AT_ONCE) {
    const batch = Array.from({ length: Math.min(JOINS_AT_ONCE, players - first) }, (_, index) =>
      Connection.open(url, { name: `Load ${first + index + 1}` }),
    );
    for (const result of await Promise.allSettled(batch)) {
      if (result.status === 'fulfilled') connections.push(play(result.value, totals));
      else totals.errors.push((result.reason as Error).message);
    }
    if (connections.length === 0) throw new Error(totals.errors[0]);
    onProgress(`joined ${connections.length}/${players}`);
  }
  return connections;
}

function play(connection: Connection, totals: Totals): Connection {
  let shotsCounted = 0;
  connection.onTick((view) => {
    const { shots } = connection.session.world.prediction.confirmed.state;
    totals.shots += Math.max(0, shots - shotsCounted);
    shotsCounted = shots;
    totals.views++;
    totals.playersInView += view.players.length;
  });
  connection.events.add((event) => {
    if (event.type === 'death') totals.deaths++;
  });
  connection.statusChanges.add((status) => {
    if (status === 'reconnecting') totals.errors.push('A connection dropped.');
  });
  connection.onClose((reason) => totals.errors.push(reason.message));
  return playScripted(connection);
}
