import { networkInterfaces } from 'node:os';
import { SETTINGS, type Settings, startServer } from '@guncircle/server';
import { Command } from 'commander';
import { fail } from './fail.ts';
import { lanNotice } from './lan.ts';
import { optionFor } from './options.ts';

/** Players are told at once, but a room lingers for 15 s over a seat that was given out and not taken. */
const ROOMS_CLOSE_MS = 2000;

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the pages, the API and the rooms on one port (the default)')
    .action(serve);
  for (const [name, setting] of Object.entries(SETTINGS)) command.addOption(optionFor(name, setting));
  return command;
}

async function serve(settings: Settings): Promise<void> {
  const { GUNCIRCLE_ADMIN_TOKEN: adminToken, DATABASE_URL: databaseUrl } = process.env;
  const server = await startServer(settings, { adminToken, databaseUrl });
  let stopping = false;
  // Ctrl-C can arrive twice, once from the terminal and once from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (!stopping) server.stop(ROOMS_CLOSE_MS).then(() => process.exit(0), fail);
      stopping = true;
    });
  }
  console.log(`GunCircle is ready at ${server.url}`);
  if (settings.lan) console.log(lanNotice(networkInterfaces(), new URL(server.url).port || '80', process.stdout.isTTY));
}
