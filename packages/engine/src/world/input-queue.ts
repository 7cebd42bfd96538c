import { type Input, secondsToTicks } from '@guncircle/shared';

/** A player may make up for this many missed ticks. After a longer silence the body idles. */
export const PATIENCE_TICKS = secondsToTicks(0.4);
/** More than an honest client ever has unanswered, so that none of its choices is lost. */
export const MAX_QUEUED_INPUTS = 100;
export const MAX_STEPS_PER_TICK = 3;
/** A queue longer than this follows a stall, and is worked off at once. */
const BACKLOG = 6;
/** Inputs that were never needed as a buffer for this long are only delay. */
const WATCH_TICKS = secondsToTicks(2);

export interface InputSink {
  step(input: Input): void;
  /** There is no time left in which to run this input. */
  skip(input: Input): void;
  idle(): void;
  /** While this is true, late inputs are not made up for. */
  mustKeepTime?(): boolean;
}

/**
 * One player's inputs, handed out one a tick. Late ones form a buffer that is as deep as the jitter needs
 * and no deeper. Each step spends a tick that has really passed, so sending faster gains nothing.
 */
export interface InputQueue {
  waiting: Input[];
  /** How many inputs have left the queue, stepped or skipped. */
  used: number;
  /** Ticks that have passed and that no step has spent. */
  credit: number;
  silentTicks: number;
  /** How many inputs are to be worked off beside the usual one a tick. */
  excess: number;
  /** For how many ticks the queue has been watched, and the shortest that it was in that time. */
  watched: number;
  leastSpare: number;
}

export const createInputQueue = (): InputQueue => ({
  waiting: [],
  used: 0,
  credit: 0,
  silentTicks: 0,
  excess: 0,
  watched: 0,
  leastSpare: MAX_QUEUED_INPUTS,
});

export function queueInput(queue: InputQueue, input: Input): void {
  queue.waiting.push(input);
  if (queue.waiting.length > MAX_QUEUED_INPUTS) take(queue);
}

/** Call once a tick. */
export function serveInputs(queue: InputQueue, sink: InputSink): void {
  queue.credit = Math.min(queue.credit + 1, PATIENCE_TICKS + 1);
  if (queue.waiting.length > 0) {
    queue.silentTicks = 0;
    work(queue, sink);
  } else if (++queue.silentTicks > PATIENCE_TICKS) {
    queue.credit--;
    sink.idle();
  }
  watch(queue);
}

function work(queue: InputQueue, sink: InputSink): void {
  const { length } = queue.waiting;
  if (length > BACKLOG) queue.excess = length - 3;
  queue.excess = Math.min(queue.excess, length - 1);
  for (; queue.excess >= queue.credit; queue.excess--) sink.skip(take(queue));
  const most = Math.min(1 + queue.excess, MAX_STEPS_PER_TICK);
  let steps = 0;
  do sink.step(take(queue));
  while (++steps < most && !sink.mustKeepTime?.());
  queue.excess -= steps - 1;
  queue.credit -= steps;
}

function watch(queue: InputQueue): void {
  queue.leastSpare = Math.min(queue.leastSpare, queue.waiting.length);
  if (++queue.watched < WATCH_TICKS) return;
  queue.excess = Math.max(queue.excess, queue.leastSpare);
  queue.watched = 0;
  queue.leastSpare = MAX_QUEUED_INPUTS;
}

function take(queue: InputQueue): Input {
  queue.used++;
  return queue.waiting.shift() as Input;
}
