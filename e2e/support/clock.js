import { startTicker } from '../../packages/server/src/rooms/ticker.ts';

/** The rooms' clock. It runs in real time until it is paused, and a test can run any number of ticks at once. */
export function steppedClock() {
  const tickers = new Set();
  let isPaused = false;
  return {
    startTicker(tick, batchSize) {
      tickers.add(tick);
      const stop = startTicker(() => isPaused || tick(), batchSize);
      return () => {
        tickers.delete(tick);
        stop();
      };
    },
    pause() {
      isPaused = true;
    },
    resume() {
      isPaused = false;
    },
    step(ticks) {
      for (let count = 0; count < ticks; count++) for (const tick of tickers) tick();
    },
  };
}
