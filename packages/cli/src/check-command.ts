import { existsSync } from 'node:fs';
import { BUILT_IN_FOLDER, checkPath, printable, TABLE_FILES } from '@guncircle/server';
import { Command } from 'commander';

const counted = (count: number, noun: string): string => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

export const checkCommand = (): Command =>
  new Command('check')
    .description('check a content folder, one story or one map, and name each fault')
    .argument(
      '[paths...]',
      'a story, a map, or folders that are laid over each other (default: this folder if it holds content, or else the built-in pack)',
    )
    .action(check);

function check([given, ...above]: string[]): void {
  const path = given ?? (TABLE_FILES.some((file) => existsSync(file)) ? process.cwd() : BUILT_IN_FOLDER);
  const { errors, warnings } = checkPath(path, ...above);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  for (const error of errors) console.error(`error: ${error}`);
  if (errors.size > 0) process.exitCode = 1;
  else
    console.log(`Checked ${printable([path, ...above].join(', '))}: no errors, ${counted(warnings.size, 'warning')}.`);
}
