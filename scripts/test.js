import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { STAND_IN } from '../e2e/support/transport.js';
import { ensureChromium } from './chromium.js';
import { ensureBuilt, ensureInstalled, fail, root, runNode } from './workspace.js';

// "npm test" runs the first two parts. "npm test -- PART" runs one, and passes on what follows.
const [part, ...args] = process.argv.slice(2);
const PARTS = {
  node: async () => runNode('node_modules/vitest/vitest.mjs', ['run', ...args]),
  browser: async () =>
    runNode('node_modules/@playwright/test/cli.js', ['test', ...args], {
      env: { CHROMIUM_PATH: await ensureChromium() },
    }),
  cluster: async () =>
    runNode('node_modules/vitest/vitest.mjs', ['run', '--config', 'e2e/cluster/vitest.config.ts', ...args], {
      env: { CHROMIUM_PATH: await ensureChromium() },
    }),
  async uws() {
    const files = args.length > 0 ? args : ['e2e/sockets', '--exclude', '**/*command.test.ts'];
    const over = (what, env) => {
      console.log(`The socket tests, over ${what}:`);
      return runNode('node_modules/vitest/vitest.mjs', ['run', ...files], { env: { TEST_TRANSPORT: 'uws', ...env } });
    };
    const hasPassed = over('the stand-in for uWebSockets.js', STAND_IN);
    if (existsSync(join(root, 'node_modules/uWebSockets.js'))) return over('the real uWebSockets.js', {}) && hasPassed;
    console.log('uWebSockets.js is not installed, so its real binary was NOT tested. See docs/uwebsockets.md.');
    return hasPassed;
  },
};
if (part && !Object.hasOwn(PARTS, part))
  fail(`There are no tests called "${part}". Say "node", "browser", "cluster" or "uws".`);

await ensureInstalled();
await ensureBuilt();
// It stops at the first part that fails, so that the failure is the last thing printed.
for (const runPart of part ? [PARTS[part]] : [PARTS.node, PARTS.browser]) {
  if (!(await runPart())) process.exit(1);
}
