// Installs the package outside the checkout, in both ways that a user can, and tries it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from './workspace.js';

const PLAYERS = 50;
const EXAMPLE_KILLS = 3;
const MAX_BYTES_PER_SECOND = 4000;
/** A limit for a hang. */
const STEP_MS = 300_000;

const TSC = join(root, 'node_modules/typescript/bin/tsc');
const BOT = `import { joinArena } from 'guncircle/sdk';
const connection = await joinArena(process.argv[2], { name: 'Packed' });
connection.control({ moveAngle: 0, aimAngle: 0, isShooting: true });
await new Promise((resolve) => connection.onTick(({ self }) => self.name === 'Packed' && resolve()));
await connection.leave();
`;

const TYPED_BOT = `import { type ArenaView, joinArena } from 'guncircle/sdk';
const connection = await joinArena('http://127.0.0.1:3000', { name: 'Typed' });
connection.onTick((view: ArenaView) => connection.control({ moveAngle: view.self.x }));
// @ts-expect-error This passes only if the types are real.
connection.control({ moveAngle: 'left' });
`;

// Through npm's own script when npm started this, since Windows cannot run its .cmd file without a shell.
const NPM = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'];
const capture = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', timeout: STEP_MS, stdio: ['ignore', 'pipe', 'inherit'] });
const node = (cwd, ...args) => capture(cwd, process.execPath, ...args);
const npm = (cwd, ...args) => capture(cwd, ...NPM, ...args, '--loglevel=error');

async function checkPages(url) {
  const page = await fetch(url);
  assert.equal(page.status, 200, 'the page is not served');
  const assets = (await page.text()).match(/assets\/[\w.-]+/g);
  assert.ok(assets, 'the page names no assets');
  for (const asset of assets) {
    const response = await fetch(`${url}/${asset}`);
    assert.ok(response.ok && (await response.text()), `${asset} is not served`);
  }
}

function checkSdk(folder, url) {
  writeFileSync(join(folder, 'bot.js'), BOT);
  node(folder, 'bot.js', url);
  writeFileSync(join(folder, 'typed.ts'), TYPED_BOT);
  node(folder, TSC, '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts');
}

function checkLoad(folder, bin, url) {
  const output = node(folder, bin, 'load', '--url', url, '--players', String(PLAYERS), '--seconds', '10', '--json');
  const { joined, errors, ticksPerSecond, meanBytesPerSecond, peakBytesPerSecond, meanPingMs } = JSON.parse(output);
  console.log(
    `${joined} players: ${ticksPerSecond} ticks a second, a ping of ${meanPingMs} ms, ` +
      `${meanBytesPerSecond} bytes a second each and ${peakBytesPerSecond} at most`,
  );
  assert.deepEqual({ joined, errors }, { joined: PLAYERS, errors: 0 });
  assert.ok(peakBytesPerSecond < MAX_BYTES_PER_SECOND, 'a player was sent too much');
}

/** Runs a program until `use`, which is given its lines of output, is done. */
async function running(cwd, args, use) {
  const child = spawn(process.execPath, args, { cwd, timeout: STEP_MS, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  try {
    await use(createInterface(child.stdout)[Symbol.asyncIterator]());
  } finally {
    child.kill();
    await exited;
  }
}

const serving = (folder, bin, flags, use) =>
  running(folder, [bin, '--port=0', ...flags], async (lines) => {
    const { value } = await lines.next();
    await use(/http:\/\/\S+/.exec(value)?.[0] ?? assert.fail('the server printed no address'));
  });

const checkExample = (folder, url) =>
  running(folder, ['node_modules/guncircle/examples/hunter.js', url], async (lines) => {
    let kills = 0;
    for await (const line of lines) {
      console.log(`Hunter: ${line}`);
      if (line.startsWith('Killed') && ++kills === EXAMPLE_KILLS) return;
    }
    assert.fail('the example bot stopped before it had beaten the built-in ones');
  });

/** As docs/bots.md has a newcomer do. */
function checkContest(folder, bin) {
  for (const language of ['python', 'typescript']) node(folder, bin, 'init', language, '--bot', language);
  node(folder, TSC, '--noEmit', '--strict', '--module', 'nodenext', 'typescript/bot.ts');
  for (const bot of ['python/bot.py', 'typescript/bot.ts']) {
    const { results } = JSON.parse(node(folder, bin, 'match', bot, 'easy', '--record', 'fight.html', '--json'));
    assert.deepEqual(
      results.map(({ seat, faults }) => [seat, faults]),
      [
        [0, 0],
        [1, 0],
      ],
      `${bot} did not beat easy`,
    );
  }
  assert.match(node(folder, 'node_modules/guncircle/examples/training/train.js', '0'), /^generation 0/);
}

async function checkInstall(folder, source, { load = false } = {}) {
  console.log(`Installing ${source}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  npm(folder, 'install', '--no-audit', '--no-fund', source);
  assert.match(npm(folder, 'exec', '--offline', '--call', 'guncircle --version'), /^\d+\./);

  const bin = join(folder, 'node_modules/guncircle/bin/guncircle.js');
  checkContest(folder, bin);
  await serving(folder, bin, [], async (url) => {
    await checkPages(url);
    checkSdk(folder, url);
    if (load) checkLoad(folder, bin, url);
  });
  if (load)
    await serving(folder, bin, ['--arena-size=1500', '--bots=6', '--zombies=0'], (url) => checkExample(folder, url));
}

const scratch = mkdtempSync(join(tmpdir(), 'guncircle-package-'));
try {
  npm(root, 'pack', '--pack-destination', scratch);
  await checkInstall(join(scratch, 'packed'), join(scratch, readdirSync(scratch)[0]), { load: true });
  // This one is built from the last commit, whatever the working tree holds.
  const commit = capture(root, 'git', 'rev-parse', 'HEAD').trim();
  await checkInstall(join(scratch, 'cloned'), `git+${pathToFileURL(root)}#${commit}`);
  console.log('The package works, packed and from git.');
} catch (error) {
  console.error(`error: ${error.message}\n${error.stdout ?? ''}`);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
