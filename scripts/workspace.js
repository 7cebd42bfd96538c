// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

const BUILD_INPUTS = [
  'packages',
  'content/stories',
  'package-lock.json',
  'scripts/build.js',
  'scripts/bundle.js',
  'scripts/words',
  'tsconfig.base.json',
];

export function fail(message) {
  console.error(`error: ${message}`);
  process.exit(1);
}

/** Runs a program in the project's folder, and tells whether it succeeded. */
export const run = (program, args, { env = {}, output = 'inherit' } = {}) =>
  spawnSync(program, args, { cwd: root, stdio: ['inherit', output, 'inherit'], env: { ...process.env, ...env } })
    .status === 0;

/** Runs a script under this Node, which unlike npm's .cmd files needs no shell on Windows. */
export const runNode = (script, args, options) => run(process.execPath, [script, ...args], options);

function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const full = join(root, path);
    if (!existsSync(full) || /(node_modules|\.test\.ts)$/.test(path)) return;
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(`${path}/${name}`);
    else hash.update(path).update(readFileSync(full));
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** Does `work` unless `stampFile` shows that it was last done on the same inputs. */
async function unlessCurrent(stampFile, inputs, work) {
  const stamp = join(root, stampFile);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint(inputs)) return;
  await work();
  writeFileSync(stamp, fingerprint(inputs));
}

const whenLockChanges = (work) => unlessCurrent('node_modules/.guncircle-stamp', ['package-lock.json'], work);

export async function ensureInstalled() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`GunCircle needs Node 20.19 or later, and this is ${process.version}.`);
  await whenLockChanges(() => {
    const npm = process.env.npm_execpath ?? fail('Run this through npm, as in "npm start".');
    console.error('Installing dependencies...');
    const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error', '--no-dry-run'];
    if (!runNode(npm, ['ci', ...flags], { output: process.stderr })) fail('The dependencies could not be installed.');
  });
}

/** For when npm has just installed them itself. */
export const noteInstalled = () => whenLockChanges(() => {});

export const ensureBuilt = () =>
  unlessCurrent('dist/.stamp', BUILD_INPUTS, () => {
    // On standard error, which keeps the output of "npm pack" clean.
    console.error('Building...');
    if (!runNode('scripts/build.js', 'scripts/bundle.js', [])) fail('The build failed.');
  });
