import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ensureBuilt, ensureInstalled, fail, root } from './workspace.js';

await ensureInstalled();
// Worker threads run from the build.
await ensureBuilt();
const { createServer } = await import('vite');

// Vite serves the pages and passes the rest to the game server, which restarts when its source changes.
const port = Number(process.env.PORT ?? 3000);
const target = `http://127.0.0.1:${port + 1}`;
const serve = ['packages/cli/src/main.ts', '--port', String(port + 1), '--watch', ...process.argv.slice(2)];
const watch = ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false'];
const game = spawn(process.execPath, [...watch, ...serve], { cwd: root, stdio: ['ignore', 'pipe', 'inherit'] });
game.on('exit', (code) => process.exit(code ?? 1));
process.on('exit', () => game.kill());
// Its log is shown, but not its own address, which has no live pages.
const gameReady = new Promise((resolve) => {
  createInterface(game.stdout).on('line', (line) => (line.includes('is ready at') ? resolve() : console.log(line)));
});

const vite = await createServer({
  configFile: false,
  root: join(root, 'packages/client'),
  plugins: [{ name: 'base', transformIndexHtml: (html) => html.replace('<base href="./"', '<base href="/"') }],
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '^/(api|pack|matchmake|healthz|metrics)': target, '^/.*[?&]sessionId=': { target, ws: true } },
  },
});
await vite.listen().catch((error) => fail(`${error.message}. Choose another with the PORT variable.`));
await gameReady;
console.log(`GunCircle is ready at http://127.0.0.1:${port}, and reloads when you save.`);
