// Makes a program that speaks the line protocol out of a module's default export.
import { Console } from 'node:console';
import { register } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const file = process.argv[2] as string;
// Whatever the module prints goes to its log.
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
globalThis.console = new Console(process.stderr);
if (/\.ts$/i.test(file)) register(pathToFileURL(join(import.meta.dirname, 'typescript-hooks.js')));

/** An error, without the lines of its stack that are not the module's. */
function end(error: unknown): never {
  const lines = String((error as Error)?.stack ?? error).split('\n');
  console.error(lines.filter((line) => !/^\s+at .*(node:|module-host|node_modules.sucrase)/.test(line)).join('\n'));
  process.exit(1);
}

/** Xorshift. The game's own would bring all its rules into each bot's process. */
function seededRandom(seed: number): () => number {
  let state = seed | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

process.on('uncaughtException', end);
let decide: (view: unknown) => unknown = () => {};
for await (const line of createInterface(process.stdin)) {
  const message = JSON.parse(line);
  if (message.type === 'start') {
    Math.random = seededRandom(message.seed);
    decide = (await import(pathToFileURL(file).href)).default;
    if (typeof decide !== 'function') end('Its default export must be a function from a view to an action.');
  }
  if (message.type !== 'tick') continue;
  const action = (await decide(message.view)) ?? {};
  if (typeof action !== 'object' || Array.isArray(action))
    end(`It returned ${JSON.stringify(action)}, and an action is an object.`);
  answer(`${JSON.stringify(action)}\n`);
}
process.exit();
