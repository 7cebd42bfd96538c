import { setTimeout as delay } from 'node:timers/promises';
import { SETTINGS, type Setting, type Settings, startServer } from '@guncircle/server';
import { Command, Option } from 'commander';
import { checkedBy } from './options.ts';

/** Players are told at once, but a room lingers for 15 s over a seat that was given out and not taken. */
const STOP_MS = 2000;

function optionFor(name: string, { placeholder, help, fallback, parse }: Setting<unknown>): Option {
  const words = name.replace(/[A-Z]/g, (capital) => ` ${capital}`).split(' ');
  const variable = `GUNCIRCLE_${words.join('_').toUpperCase()}`;
  // Hosting platforms set PORT.
  const usesPlainPort = name === 'port' && !process.env[variable] && process.env.PORT;
  return new Option(`--${words.join('-').toLowerCase()} <${placeholder}>`, help)
    .env(usesPlainPort ? 'PORT' : variable)
    .default(fallback)
    .argParser(checkedBy(parse));
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('serve the pages, the API and the rooms on one port (the default)')
    .action(serve);
  for (const [name, setting] of Object.entries(SETTINGS)) command.addOption(optionFor(name, setting));
  return command;
}

async function serve(settings: Settings): Promise<void> {
  const server = await startServer(settings, { adminToken: process.env.GUNCIRCLE_ADMIN_TOKEN });
  let stopping = false;
  // Ctrl-C can arrive twice, once from the terminal and once from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      if (!stopping) void Promise.race([server.stop(), delay(STOP_MS)]).then(() => process.exit(0));
      stopping = true;
    });
  }
  console.log(`GunCircle is ready at ${server.url}`);
}
