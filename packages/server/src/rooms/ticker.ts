import { TICK_MS } from '@guncircle/shared';

/** After a longer hitch the lost time is given up, because catching up would only cause the next one. */
const MAX_BEHIND_MS = 500;

/**
 * Calls `tick` 60 times a second and gives a function that stops it. Each call has its own deadline.
 * Colyseus's fixed timestep polls every 16 ms instead, which makes snapshots up to a tick late.
 */
export function startTicker(tick: () => void): () => void {
  let due = performance.now() + TICK_MS;
  let timer = setTimeout(run, TICK_MS);
  function run(): void {
    const now = performance.now();
    due = Math.max(due, now - MAX_BEHIND_MS) + TICK_MS;
    timer = setTimeout(run, Math.max(0, due - now));
    tick();
  }
  return () => clearTimeout(timer);
}
