// Makes a program that speaks the line protocol out of a module's default export.
import { Console } from 'node:console';
import { readSync, writeFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { pathToFileURL } from 'node:url';

const file = process.argv[2] as string;
// Whatever the module prints goes to its log.
Object.defineProperty(process, 'stdout', { value: process.stderr });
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

/** Blocking reads take half the time that the event loop and a stream do. */
function* inputLines(): Generator<string> {
  const [buffer, decoder] = [Buffer.alloc(65_536), new StringDecoder()];
  let rest = '';
  for (let count = readSync(0, buffer); count > 0; count = readSync(0, buffer)) {
    const lines = (rest + decoder.write(buffer.subarray(0, count))).split('\n');
    rest = lines.pop() as string;
    yield* lines;
  }
}

process.on('uncaughtException', end);
let decide: (view: unknown) => unknown = () => {};
for (const line of inputLines()) {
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
  // JSON would make it null, which means standing still.
  if (Number.isNaN((action as { moveAngle?: number }).moveAngle)) Object.assign(action, { moveAngle: 'NaN' });
  writeFileSync(1, `${JSON.stringify(action)}\n`);
}
process.exit();
