import { closeSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { type RunningServer, SETTINGS, type Settings, startServer } from '@guncircle/server';
import { Command } from 'commander';
import { fail } from './fail.ts';
import { lanNotice } from './lan.ts';
import { createLog } from './log.ts';
import { optionFor } from './options.ts';

// With the 6 s that the last save may take, these stay under 10 s.
const WARNING_MS = 2000;
/** Players are sent away at once, but a room lingers over a seat that was given out and not taken. */
const ROOMS_CLOSE_MS = 1000;

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the pages, the API and the rooms (the default)')
    .action(serve);
  for (const [name, setting] of Object.entries(SETTINGS)) command.addOption(optionFor(name, setting));
  return command;
}

async function serve(settings: Settings): Promise<void> {
  const { GUNCIRCLE_ADMIN_TOKEN: adminToken, DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = process.env;
  const log = createLog();
  const server = await startServer(settings, { adminToken, databaseUrl, redisUrl, log });
  // Rooms catch their own errors. Whatever else goes wrong is no reason to end every fight.
  process.on('uncaughtException', (error) => log.error({ err: error }, 'an error was not handled'));
  // At exit Node resets the terminal, and aborts if that has gone but is still open.
  process.once('SIGHUP', () => process.once('exit', () => [0, 1, 2].map((file) => closeSync(file))));
  let stopping = false;
  // Ctrl-C can arrive twice, once from the terminal and once from npm.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (stopping) return;
      stopping = true;
      log.info('stopping');
      shutDown(server).then(() => process.exit(0), fail);
    });
  }
  // The address comes first, where scripts read it.
  log.info(`GunCircle is ready at ${server.url} (Ctrl-C stops it)`);
  for (const note of server.notes) log.info(note);
  const { port } = new URL(server.url);
  if (settings.lan)
    console.log(lanNotice(networkInterfaces(), `${port || 80}${settings.basePath}`, process.stdout.isTTY));
}

async function shutDown(server: RunningServer): Promise<void> {
  if (server.warn() > 0) await delay(WARNING_MS);
  await server.stop(ROOMS_CLOSE_MS);
}
