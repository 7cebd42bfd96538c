import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from './chromium.js';
import { ensureBuilt, ensureInstalled, root, runNode } from './workspace.js';

await ensureInstalled();
await ensureBuilt();
const { bundleForNode } = await import('./bundle.js');

// Bundled like the server, so that what is measured is what ships.
const [name, ...args] = process.argv.slice(2);
const outDir = join(root, 'dist/bench', name);
const input = readdirSync(join(root, 'bench', name))
  .filter((file) => /^main\.ts$|\.(worker|entry)\.ts$/.test(file))
  .map((file) => `bench/${name}/${file}`);
await bundleForNode(input, outDir);
const env = name === 'performance' ? { CHROMIUM_PATH: await ensureChromium() } : {};
if (!runNode('--expose-gc', [join(outDir, 'main.js'), ...args], { env })) process.exitCode = 1;
