import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  test: {
    ...base.test,
    include: ['e2e/cluster/*.test.ts'],
    exclude: [],
    globalSetup: 'e2e/cluster/support/certificate.js',
    // Each file starts servers of its own, and one prints how long things took.
    maxWorkers: 1,
    isolate: true,
    reporters: 'verbose',
    hookTimeout: 90_000,
    expect: { poll: { timeout: 30_000, interval: 100 } },
  },
});
