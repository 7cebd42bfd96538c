import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps nginx and PostgreSQL off a user's PATH. */
export function findProgram(name, debianPackage = name) {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    '/usr/sbin',
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`The cluster tests need ${name} on PATH. In Debian, install ${debianPackage}.`);
  return path;
}

/** Open to others, since nginx's workers and PostgreSQL do not run as root. */
export function sharedFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'guncircle-cluster-'));
  chmodSync(folder, 0o755);
  return folder;
}

const givenPorts = new Set();

/** From below the range that the system hands out, so that nothing takes it while its server restarts. */
export async function freePort() {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    if (givenPorts.has(port)) continue;
    givenPorts.add(port);
    const probe = createServer().listen(port, '127.0.0.1');
    const [failure] = await once(probe, 'listening').catch((error) => [error]);
    if (!failure) return once(probe.close(), 'close').then(() => port);
    if (failure.code !== 'EADDRINUSE') throw failure;
  }
}

/** A server that can be stopped and started again. `isReady` gets what it has printed since it last started. */
export function service(program, args, { isReady, stopSignal = 'SIGKILL', ...options }) {
  let child;
  let ended;
  const isRunning = () => child?.exitCode === null && child.signalCode === null;
  return {
    async start() {
      let output = '';
      child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
      ended = once(child, 'close');
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
      while (!isReady(output)) {
        if (!isRunning()) throw new Error(`${program} ended: ${await ended.then(() => output)}`);
        await delay(20);
      }
    },
    async stop() {
      if (isRunning()) child.kill(stopSignal);
      await ended;
    },
  };
}
