import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['packages/*/src/**/*.test.ts', 'e2e/**/*.test.ts'],
    exclude: ['e2e/cluster/**'],
    // Node runs the game's own code, twice as fast as Vite's runner does, and a worker loads it once for all its files.
    execArgv: ['--import', 'tsx', '--max-semi-space-size=64', '--single-threaded-gc'],
    server: { deps: { external: [/\/(packages\/(?!client)\w+\/src|bench)\/.*(?<!\.test)\.ts$/] } },
    isolate: false,
    // Most tests wait on sockets and timers, so more run at once than there are cores.
    maxWorkers: 2 * availableParallelism(),
    // In CI a test gets a second try, and is listed with "retry x1".
    retry: process.env.CI ? 1 : 0,
    // Limits for a hang on a slow machine. No test asserts on time.
    testTimeout: 90_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
