import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { tsImport } from 'tsx/esm/api';
import { build } from 'vite';
import { bundleForNode } from './bundle.js';
import { slimColyseus } from './slim-colyseus.js';
import { collectMessages } from './words/messages.js';
import { root } from './workspace.js';

const dist = join(root, 'dist');
const pages = join(dist, 'client');

// The oldest browsers that browser-check.js lets in.
const target = ['chrome108', 'edge108', 'firefox112', 'safari16', 'ios16'];

/** The game's code runs only once the language has come. This has the browser fetch both at once. */
const preloadGame = {
  name: 'preload-game',
  transformIndexHtml(_html, { bundle, chunk: entry }) {
    const withImports = (name) => [name, ...bundle[name].imports.flatMap(withImports)];
    const scripts = new Set(entry.dynamicImports.flatMap(withImports));
    for (const name of withImports(entry.fileName)) scripts.delete(name);
    const styles = [...scripts].flatMap((name) => [...bundle[name].viteMetadata.importedCss]);
    const link = (name, attrs) => ({
      tag: 'link',
      injectTo: 'head',
      attrs: { ...attrs, crossorigin: true, href: `./${name}` },
    });
    return [
      ...Array.from(scripts, (name) => link(name, { rel: 'modulepreload' })),
      ...styles.map((name) => link(name, { rel: 'preload', as: 'style' })),
    ];
  },
};

rmSync(dist, { recursive: true, force: true });
process.env.NODE_ENV = 'production';

await build({
  configFile: false,
  logLevel: 'warn',
  root: join(root, 'packages/client'),
  plugins: [preloadGame, slimColyseus],
  base: './',
  // The largest chunk writes video files, and loads only when a clip is saved.
  build: { outDir: pages, emptyOutDir: true, target, chunkSizeWarningLimit: 700 },
});
for (const name of readdirSync(pages, { recursive: true })) {
  if (!/\.(html|js|css|svg)$/.test(name)) continue;
  const bytes = readFileSync(join(pages, name));
  writeFileSync(join(pages, `${name}.gz`), gzipSync(bytes, { level: 9 }));
  writeFileSync(join(pages, `${name}.br`), brotliCompressSync(bytes));
}

// A page that is opened from a folder can load no modules, so this viewer is one plain script.
await build({
  configFile: false,
  logLevel: 'warn',
  root: join(root, 'packages/client'),
  publicDir: false,
  build: {
    outDir: join(dist, 'viewer'),
    emptyOutDir: true,
    target,
    lib: {
      entry: 'src/replay/standalone.tsx',
      formats: ['iife'],
      name: 'viewer',
      fileName: () => 'viewer.js',
      cssFileName: 'viewer',
    },
  },
});

const input = {
  cli: 'packages/cli/src/main.ts',
  sdk: 'packages/sdk/src/public.ts',
  sim: 'packages/cli/src/sim/public.ts',
  'module-host': 'packages/cli/src/contest/module-host.worker.ts',
  'typescript-hooks': 'packages/cli/src/contest/typescript-hooks.worker.ts',
  'match-worker': 'packages/cli/src/tournament/match.worker.ts',
  'story-worker': 'packages/server/src/dialogue/story.worker.ts',
  'sqlite-worker': 'packages/server/src/storage/sqlite.worker.ts',
};
await bundleForNode(input, join(dist, 'node'));
copyFileSync(join(root, 'packages/sdk/src/api.ts'), join(dist, 'node/sdk.d.ts'));
const simTypes = readFileSync(join(root, 'packages/cli/src/sim/api.ts'), 'utf8');
writeFileSync(join(dist, 'node/sim.d.ts'), simTypes.replaceAll('@guncircle/sdk/api', './sdk.js'));
writeFileSync(join(dist, 'node/messages.json'), JSON.stringify(collectMessages().messages));
await tsImport('./cache-stories.ts', import.meta.url);
