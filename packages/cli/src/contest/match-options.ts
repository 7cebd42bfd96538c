import { MODE_IDS } from '@guncircle/engine';
import { wholeNumber } from '@guncircle/server';
import type { Command } from 'commander';
import { checkedBy } from '../options.ts';
import { LONGEST_SECONDS, type StageOptions } from '../sim/stage.ts';

export interface MatchFlags extends StageOptions {
  seed: number;
  json?: boolean;
}

/** Those that a match and a tournament share. */
export const withMatchOptions = (command: Command, seconds?: number): Command =>
  command
    .option('--mode <mode>', `${MODE_IDS.join(', ')}, or a mode of the content's`, 'ffa')
    .option('--map <map>', "a map's id or a file (default: one generated from the seed)")
    .option('--seed <number>', 'decides the map and all luck', checkedBy(wholeNumber(0, Number.MAX_SAFE_INTEGER)), 1)
    .option(
      '--seconds <number>',
      `how long a match lasts${seconds ? '' : " (default: the mode's usual)"}`,
      checkedBy(wholeNumber(1, LONGEST_SECONDS)),
      seconds,
    )
    .option('--content <dir>', 'a content pack; give it again for each further one', (dir, earlier: string[] = []) => [
      ...earlier,
      dir,
    ])
    .option('--json', 'print one line of JSON')
    .addHelpText('after', '\nBots run with your own rights. See docs/bots.md for how to keep one in a container.');
