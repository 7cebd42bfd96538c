import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@guncircle/server/package-root';
import { Command } from 'commander';
import { fail } from './fail.ts';

/** Only the one that is asked for is loaded, since all together take half a second. */
const COMMANDS: Record<string, () => Promise<Command>> = {
  serve: async () => (await import('./serve-command.ts')).serveCommand(),
  load: async () => (await import('./load/load-command.ts')).loadCommand(),
  init: async () => (await import('./init-command.ts')).initCommand(),
  check: async () => (await import('./check-command.ts')).checkCommand(),
  languages: async () => (await import('./languages-command.ts')).languagesCommand(),
  story: async () => (await import('./story-command.ts')).storyCommand(),
  match: async () => (await import('./contest/match-command.ts')).matchCommand(),
  tournament: async () => (await import('./tournament/tournament-command.ts')).tournamentCommand(),
  join: async () => (await import('./contest/join-command.ts')).joinCommand(),
  replay: async () => (await import('./replay-command.ts')).replayCommand(),
  backup: async () => (await import('./backup-commands.ts')).backupCommand(),
  restore: async () => (await import('./backup-commands.ts')).restoreCommand(),
  admin: async () => (await import('./admin-command.ts')).adminCommand(),
};

const [, , first = ''] = process.argv;
const wanted = /^(--?(?!h$|help$|V$|version$)|$)/.test(first) && !process.argv.includes('--help') ? 'serve' : first;
const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

const program = new Command('guncircle')
  .description(description)
  .version(version)
  .addHelpText('after', "\nFor the server's settings, see guncircle serve --help.");
for (const [name, load] of Object.entries(COMMANDS))
  if (name === wanted || !Object.hasOwn(COMMANDS, wanted))
    program.addCommand(await load(), { isDefault: name === 'serve' });
// Commander puts its suggestion on a second line.
for (const command of [program, ...program.commands.flatMap((each) => [each, ...each.commands])]) {
  command.configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) });
}

try {
  // The default command would take a mistyped one for an argument, and complain about the wrong thing.
  const known = ['help', ...program.commands.map((command) => command.name())];
  if (first && !first.startsWith('-') && !known.includes(first)) {
    throw new Error(`There is no command ${JSON.stringify(first)}. See guncircle --help.`);
  }
  await program.parseAsync();
} catch (error) {
  fail(error);
}
