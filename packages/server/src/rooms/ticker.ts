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
 */
export function startTicker(tick: () => void): () => void {
  const due = { at: performance.now() + TICK_MS };
  deadlines.add(due);
  let timer = setTimeout(run, TICK_MS);
  function run(): void {
    const now = performance.now();
    due.at = Math.max(due.at, now - MAX_BEHIND_MS) + TICK_MS;
    timer = setTimeout(run, Math.max(0, due.at - now));
    tick();
  }
  return () => {
    clearTimeout(timer);
    deadlines.delete(due);
  };
}
