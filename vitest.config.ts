import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts', 'e2e/**/*.test.ts'],
    exclude: ['e2e/cluster/**'],
    // Most tests wait on sockets and timers, so more run at once than there are cores.
    maxWorkers: availableParallelism() + 1,
    // Limits for a hang on a slow machine. No test asserts on time.
    testTimeout: 90_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
