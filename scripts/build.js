import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { tsImport } from 'tsx/esm/api';
import { build } from 'vite';
import { bundleForNode } from './bundle.js';
import { root } from './workspace.js';

const dist = join(root, 'dist');
const pages = join(dist, 'client');

rmSync(dist, { recursive: true, force: true });
process.env.NODE_ENV = 'production';

await build({
  configFile: false,
  logLevel: 'warn',
  root: join(root, 'packages/client'),
  base: './',
  // The oldest browsers that browser-check.js lets in.
  build: { outDir: pages, emptyOutDir: true, target: ['chrome108', 'edge108', 'firefox112', 'safari16', 'ios16'] },
});
for (const name of readdirSync(pages, { recursive: true })) {
  if (!/\.(html|js|css|svg)$/.test(name)) continue;
  const bytes = readFileSync(join(pages, name));
  writeFileSync(join(pages, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  writeFileSync(join(pages, `${name}.br`), brotliCompressSync(bytes));
}

const input = {
  cli: 'packages/cli/src/main.ts',
  sdk: 'packages/sdk/src/public.ts',
  'story-worker': 'packages/server/src/dialogue/story.worker.ts',
  'sqlite-worker': 'packages/server/src/storage/sqlite.worker.ts',
};
await bundleForNode(input, join(dist, 'node'));
copyFileSync(join(root, 'packages/sdk/src/api.ts'), join(dist, 'node/sdk.d.ts'));
await tsImport('./cache-stories.ts', import.meta.url);
