// Stories run here, so that no tick waits for one, whatever it does.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type { CompiledStory } from '../content/pack.ts';
import { StoryRunner } from './story-runner.ts';
import type { Job, Outcome } from './story-thread.ts';

const port = parentPort as MessagePort;
const stories = workerData as CompiledStory[];
const runners: StoryRunner[] = [];

port.on('message', ({ story, save, move, facts }: Job) => {
  try {
    runners[story] ??= new StoryRunner(stories[story] as CompiledStory);
    port.postMessage(runners[story].play(save, move, facts) satisfies Outcome);
  } catch (error) {
    port.postMessage({ failure: (error as Error).message } satisfies Outcome);
  }
});
