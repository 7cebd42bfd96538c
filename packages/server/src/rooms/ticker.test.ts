import { TICK_MS } from '@guncircle/shared';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startTicker } from './ticker.ts';

test('a batch of ticks waits for its last, no tick is lost, and a stop ends a batch', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const start = performance.now();
  const ranAt = [];
  const sizes = [2, 3, 1, 3];
  const stop = startTicker(
    () => ranAt.push(Math.round((performance.now() - start) / TICK_MS)) === 8 && stop(),
    () => sizes.shift(),
  );
  vi.advanceTimersByTime(1000);
  expect(ranAt).toEqual([1, 3, 3, 6, 6, 6, 7, 10]);
});
