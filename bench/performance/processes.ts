import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { LoadReport } from '@guncircle/cli';
import type { StorageLocation } from '@guncircle/server';
import type { Load } from './loads.ts';
import { CURRENT, type Version } from './release.ts';

const commandOf = ({ root }: Version): string => join(root, 'bin/guncircle.js');
export const ADMIN_TOKEN = crypto.randomUUID();
const PROBE = `import { getHeapCodeStatistics } from "node:v8";
process.on("message", () => {
  gc();
  gc();
  const count = (kind) => process.getActiveResourcesInfo().filter((each) => each === kind).length;
  const heap = process.memoryUsage().heapUsed;
  const { code_and_metadata_size: native, bytecode_and_metadata_size: bytecode } = getHeapCodeStatistics();
  process.send({ heap, code: native + bytecode, timers: count("Timeout"), sockets: count("TCPSocketWrap") });
})`;
const ERROR_LEVEL = /^{"level":[56]0\b/;

/** What a process holds after a full collection. Node counts only the timers that would keep it running. */
export interface Holdings {
  heap: number;
  /** The part of the heap that V8's compilers made. */
  code: number;
  timers: number;
  sockets: number;
}

export interface ServerProcess {
  url: string;
  /** By the name and labels with which `/metrics` prints them. */
  metrics(): Promise<(name: string) => number>;
  holdings(): Promise<Holdings>;
  loggedErrors: string[];
}

/** Starts the built `guncircle serve`, and resolves when it is ready. */
export async function startCommand(
  flags: string[],
  { data, databaseUrl = '' }: StorageLocation,
  version: Version = CURRENT,
): Promise<{ child: ChildProcess; url: string; exited: Promise<unknown>; loggedErrors: string[] }> {
  const child = fork(commandOf(version), ['--port=0', '--seed=1', `--data=${data}`, ...flags], {
    execArgv: ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`],
    env: { ...process.env, GUNCIRCLE_ADMIN_TOKEN: ADMIN_TOKEN, DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const loggedErrors: string[] = [];
  const log = createInterface(child.stdout as Readable);
  log.on('line', (line) => ERROR_LEVEL.test(line) && loggedErrors.push(line));
  const ready = new Promise<string>((resolve) =>
    log.on('line', (line) => line.includes(' is ready ') && resolve(line)),
  );
  const url = /http:\S+/.exec(await Promise.race([ready, exited.then(() => '')]))?.[0];
  if (!url) throw new Error('The server did not start.');
  return { child, url, exited, loggedErrors };
}

/** Runs a server with an empty database for as long as `use` takes. */
export async function withServer<T>(
  { arenaSize, zombies }: Load,
  use: (server: ServerProcess) => Promise<T>,
  { version = CURRENT, moreFlags = [] }: { version?: Version; moreFlags?: string[] } = {},
): Promise<T> {
  const data = mkdtempSync(join(tmpdir(), 'guncircle-bench-'));
  const flags = ['--bots=0', '--max-rooms=100', `--arena-size=${arenaSize}`, `--zombies=${zombies}`];
  const { child, url, exited, loggedErrors } = await startCommand([...flags, ...moreFlags], { data }, version);
  try {
    return await use({
      url,
      loggedErrors,
      async metrics() {
        // A socket that was kept open would count among the holdings.
        const headers = { authorization: `Bearer ${ADMIN_TOKEN}`, connection: 'close' };
        const response = await fetch(`${url}/metrics`, { headers });
        const lines = (await response.text()).split('\n');
        return (name) => Number(lines.find((row) => row.startsWith(`${name} `))?.slice(name.length));
      },
      async holdings() {
        child.send('collect');
        return (await once(child, 'message'))[0];
      },
    });
  } finally {
    child.kill();
    await exited;
    rmSync(data, { recursive: true });
  }
}

/** Runs the built `guncircle load`. */
export async function runLoadCommand(
  version: Version,
  url: string,
  players: number,
  seconds: number,
  niceness: number = 0,
): Promise<LoadReport> {
  const args = ['load', `--url=${url}`, `--players=${players}`, `--seconds=${seconds}`, '--json'];
  const child = fork(commandOf(version), args, { execArgv: [], stdio: ['ignore', 'pipe', 'ignore', 'ipc'] });
  if (niceness > 0) setPriority(child.pid as number, niceness);
  const [line] = await once(createInterface(child.stdout as Readable), 'line');
  return JSON.parse(line);
}
