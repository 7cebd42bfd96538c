import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { CompiledStory } from '../content/pack.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { Facts, Move, Save, Step } from './story-runner.ts';

/** The built file even when this runs from the source, because a worker cannot load TypeScript on Node 20. */
const WORKER = join(PACKAGE_ROOT, 'dist', 'node', 'story-worker.js');
/** The runner counts its steps. This is for a story whose steps are themselves enormous. */
const LONGEST_JOB_MS = 10_000;
const MEMORY_MB = { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 256 };

export interface Job {
  /** An index into the thread's list of stories. */
  story: number;
  save: Save | null;
  move: Move;
  facts: Facts;
}

export type Outcome = Step | { failure: string };

/** Plays stories in a worker thread, one job at a time. It starts at the first job, and again after a crash. */
export class StoryThread {
  private readonly stories: CompiledStory[];
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(stories: CompiledStory[]) {
    this.stories = stories;
  }

  play(story: CompiledStory, job: Omit<Job, 'story'>): Promise<Outcome> {
    const outcome = this.queue.then(() => this.run({ ...job, story: this.stories.indexOf(story) }));
    this.queue = outcome;
    return outcome;
  }

  stop(): void {
    void this.worker?.terminate();
    this.worker = null;
  }

  private async run(job: Job): Promise<Outcome> {
    if (!this.worker) {
      this.worker = new Worker(WORKER, { workerData: this.stories, execArgv: [], resourceLimits: MEMORY_MB });
      // A job that is waiting hears of the error below.
      this.worker.on('error', () => {}).unref();
    }
    try {
      this.worker.postMessage(job);
      return (await once(this.worker, 'message', { signal: AbortSignal.timeout(LONGEST_JOB_MS) }))[0];
    } catch (error) {
      this.stop();
      const { name, message } = error as Error;
      return { failure: name === 'AbortError' ? `it ran for over ${LONGEST_JOB_MS / 1000} s` : message };
    }
  }
}
