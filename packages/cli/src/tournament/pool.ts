import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { builtProgram } from '../contest/entry.ts';
import type { StageOptions } from '../sim/stage.ts';
import type { Fixture } from './schedule.ts';

/** Plays matches on all cores. These are processes and not threads, so that each ends its bots however this one ends. */
export async function playAll(
  fixtures: Fixture[],
  out: string,
  options: StageOptions,
  onPlayed: () => void,
): Promise<void> {
  const waiting = fixtures.values();
  const work = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const worker = fork(builtProgram('match-worker'), [out, JSON.stringify(options)], { stdio: 'ignore' });
      function next(): void {
        const { value } = waiting.next();
        if (value) worker.send(value);
        else worker.disconnect();
      }
      worker.on('message', (error: string) => {
        if (error) return reject(new Error(error));
        onPlayed();
        next();
      });
      worker.on('error', reject);
      worker.on('exit', (status) =>
        status === 0 ? resolve() : reject(new Error('The tournament was stopped. Run it again to go on.')),
      );
      next();
    });
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), fixtures.length) }, work));
}
