import { join } from 'node:path';
import { copyStarterPack } from '@guncircle/server';
import { Command, Option } from 'commander';

const BOT_FILES = { javascript: 'bot.mjs', typescript: 'bot.ts', python: 'bot.py' };

const asArgument = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);

export const initCommand = (): Command =>
  new Command('init')
    .description('copy the built-in content, a mission or a starter bot into a folder, to edit')
    .argument('<dir>', 'the folder; no file in it is ever replaced')
    .option('--mission', 'write only one small mission')
    .addOption(
      new Option('--bot <language>', 'write only a starter bot').choices(Object.keys(BOT_FILES)).conflicts('mission'),
    )
    .action((folder: string, { mission, bot }: { mission?: boolean; bot?: keyof typeof BOT_FILES }) => {
      if (!folder.trim()) throw new Error('Name the folder to copy the content into.');
      copyStarterPack(folder, bot ?? (mission ? 'mission' : 'whole'));
      if (bot) {
        const file = join(folder, BOT_FILES[bot]);
        console.log(
          `Wrote ${file}. Edit it, then run:\n  guncircle match ${asArgument(file)} easy --record fight.html`,
        );
        return;
      }
      const argument = asArgument(folder);
      console.log(`${mission ? 'Wrote a mission' : 'Copied the built-in content'} into ${folder}. Edit it, then run:`);
      console.log(`  guncircle check ${argument}\n  guncircle --content ${argument} --watch`);
      if (mission) console.log('and press Missions in the menu.');
    });
