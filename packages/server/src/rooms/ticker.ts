import { TICK_MS } from '@guncircle/shared';

/** After a longer hitch the lost time is given up, because catching up would only cause the next one. */
const MAX_BEHIND_MS = 500;

/** The bounds, in seconds, by which the metrics sort ticks. */
export const TICK_BUCKETS = [0.00025, 0.0005, 0.001, 0.002, 0.003, 0.005, 0.0075, 0.01, 0.0167, 0.033, 0.1];

const deadlines = new Set<{ at: number }>();

/** Whether any ticker in this process has missed a whole tick, and has yet to make it up. */
export function isAnyTickerBehind(): boolean {
  const missed = performance.now() - TICK_MS;
  for (const { at } of deadlines) if (at < missed) return true;
  return false;
}

/**
 * Calls `tick` 60 times a second and gives a function that stops it. Each call has its own deadline.
 * Colyseus's fixed timestep polls every 16 ms instead, which makes snapshots up to a tick late.
 *
 * `batchSize` says how many of the coming ticks may wait for the last of them, and then run together. A process that
 * wakes finds the processor's caches cold, and a second tick costs it half as much as the first.
 */
export function startTicker(tick: () => void, batchSize: () => number = () => 1): () => void {
  const due = { at: performance.now() + TICK_MS };
  deadlines.add(due);
  let ticks = 1;
  let timer = setTimeout(run, TICK_MS);
  function run(): void {
    try {
      for (; ticks > 0 && deadlines.has(due); ticks--) tick();
    } finally {
      if (deadlines.has(due)) schedule();
    }
  }
  function schedule(): void {
    const now = performance.now();
    ticks = batchSize();
    due.at = Math.max(due.at, now - MAX_BEHIND_MS) + ticks * TICK_MS;
    timer = setTimeout(run, Math.max(0, due.at - now));
  }
  return () => {
    clearTimeout(timer);
    deadlines.delete(due);
  };
}
