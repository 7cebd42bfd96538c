import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@guncircle/server';
import { Command } from 'commander';
import { adminCommand } from './admin-command.ts';
import { backupCommand, restoreCommand } from './backup-commands.ts';
import { checkCommand } from './check-command.ts';
import { joinCommand } from './contest/join-command.ts';
import { matchCommand } from './contest/match-command.ts';
import { fail } from './fail.ts';
import { initCommand } from './init-command.ts';
import { loadCommand } from './load/load-command.ts';
import { replayCommand } from './replay-command.ts';
import { serveCommand } from './serve-command.ts';
import { storyCommand } from './story-command.ts';
import { tournamentCommand } from './tournament/tournament-command.ts';

const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

const program = new Command('guncircle')
  .description(description)
  .version(version)
  .addHelpText('after', "\nFor the server's settings, see guncircle serve --help.")
  .addCommand(serveCommand(), { isDefault: true })
  .addCommand(loadCommand())
  .addCommand(initCommand())
  .addCommand(checkCommand())
  .addCommand(storyCommand())
  .addCommand(matchCommand())
  .addCommand(tournamentCommand())
  .addCommand(joinCommand())
  .addCommand(replayCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(adminCommand());
// Commander puts its suggestion on a second line.
for (const command of [program, ...program.commands.flatMap((each) => [each, ...each.commands])]) {
  command.configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) });
}

try {
  // The default command would take a mistyped one for an argument, and complain about the wrong thing.
  const [, , first] = process.argv;
  const known = ['help', ...program.commands.map((command) => command.name())];
  if (first && !first.startsWith('-') && !known.includes(first)) {
    throw new Error(`There is no command ${JSON.stringify(first)}. See guncircle --help.`);
  }
  await program.parseAsync();
} catch (error) {
  fail(error);
}
