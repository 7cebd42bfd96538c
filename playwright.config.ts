import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e/browser',
  testMatch: '*.spec.ts',
  // Much of a test is waiting for the game's own clocks.
  workers: 4,
  globalSetup: './e2e/browser/hud/build-page.js',
  // In CI a test gets a second try, and the summary names it as flaky.
  retries: process.env.CI ? 1 : 0,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // Limits for a hang on a slow machine. No test asserts on time.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    // Half the world's scale, which is cheap to draw without a graphics card.
    viewport: { width: 960, height: 540 },
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-domain-reliability',
        '--disable-sync',
        '--disable-gpu',
        '--no-pings',
        '--no-proxy-server',
        '--host-resolver-rules=MAP guncircle.test 127.0.0.1',
      ],
    },
  },
});
