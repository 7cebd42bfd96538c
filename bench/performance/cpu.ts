import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { TICK_RATE } from '@guncircle/shared';
import { quantile } from '../report.ts';
import type { Load } from './loads.ts';
import type { Version } from './release.ts';
import type { Jobs } from './replay.worker.ts';
import type { Tape } from './taping.entry.ts';

const WORKER = fileURLToPath(new URL('./replay.worker.js', import.meta.url));

/** In milliseconds. */
export interface Cost {
  cpuPerSecond: number;
  p99Tick: number;
  longestTick: number;
}

export interface Contender {
  version: Version;
  tape: Tape;
  /** How many separate rooms play the tape in one thread. */
  rooms?: number;
}

async function startWorker({ taping }: Version): Promise<ChildProcess> {
  const worker = fork(WORKER, [taping], { serialization: 'advanced' });
  worker.once('exit', (status) => status && worker.emit('error', new Error('A replay failed.')));
  await once(worker, 'message');
  return worker;
}

async function ask<Job extends keyof Jobs>(
  worker: ChildProcess,
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  worker.send([job, ...args]);
  return (await once(worker, 'message'))[0][0];
}

export async function recordOn(version: Version, load: Load, seconds: number): Promise<Tape> {
  const worker = await startWorker(version);
  return ask(worker, 'record', load, seconds * TICK_RATE).finally(() => worker.kill());
}

/**
 * Times servers that run alone on their tapes, with no sockets. They take turns at a second of play, so that a slow
 * spell of the machine falls on all alike.
 */
export async function measureCosts(contenders: Contender[], warmUpSeconds: number, seconds: number): Promise<Cost[]> {
  const runs: { worker: ChildProcess; tape: Tape; ticks: number[]; cpuBefore: number }[] = [];
  for (const { version, tape, rooms = 1 } of contenders) {
    const worker = await startWorker(version);
    await ask(worker, 'open', tape, rooms);
    runs.push({ worker, tape, ticks: [], cpuBefore: 0 });
  }
  for (let second = -warmUpSeconds; second < seconds; second++) {
    for (const run of runs) {
      if (second === 0) run.cpuBefore = await ask(run.worker, 'cpuMs');
      const ticks = await ask(run.worker, 'play', TICK_RATE);
      if (second >= 0) run.ticks.push(...ticks);
    }
  }
  const costs: Cost[] = [];
  for (const { worker, tape, ticks, cpuBefore } of runs) {
    const cpuPerSecond = ((await ask(worker, 'cpuMs')) - cpuBefore) / seconds;
    costs.push({ cpuPerSecond, p99Tick: quantile(ticks, 0.99), longestTick: quantile(ticks, 1) });
    await ask(worker, 'play', tape.ticks.length - (warmUpSeconds + seconds) * TICK_RATE);
    if (!(await ask(worker, 'matchesTape'))) throw new Error('The replay differs from the recording.');
    worker.kill();
  }
  return costs;
}
