import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';
import { ensureBuilt, ensureInstalled, root, runNode } from './workspace.js';

await ensureInstalled();
await ensureBuilt();
const { build } = await import('vite');

// Bundled like the server, so that what is measured is what ships.
const [name, ...args] = process.argv.slice(2);
const outDir = join(root, 'dist/bench', name);
const input = readdirSync(join(root, 'bench', name))
  .filter((file) => /^main\.ts$|\.worker\.ts$/.test(file))
  .map((file) => `bench/${name}/${file}`);
await build({
  configFile: false,
  logLevel: 'warn',
  root,
  build: { ssr: true, rolldownOptions: { input }, target: 'node20', outDir },
});
const env = name === 'performance' ? { CHROMIUM_PATH: await ensureChromium() } : {};
if (!runNode('--expose-gc', [join(outDir, 'main.js'), ...args], { env })) process.exitCode = 1;
