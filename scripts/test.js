import { ensureChromium } from './chromium.js';
import { ensureBuilt, ensureInstalled, fail, runNode } from './workspace.js';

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
};
if (part && !Object.hasOwn(PARTS, part))
  fail(`There are no tests called "${part}". Say "node", "browser" or "cluster".`);

await ensureInstalled();
await ensureBuilt();
for (const runPart of part ? [PARTS[part]] : [PARTS.node, PARTS.browser]) {
  if (!(await runPart())) process.exitCode = 1;
}
