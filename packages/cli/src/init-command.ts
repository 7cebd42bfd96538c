import { copyStarterPack } from '@guncircle/server';
import { Command } from 'commander';

export const initCommand = (): Command =>
  new Command('init')
    .description('copy the built-in content into a folder, to edit')
    .argument('<dir>', 'the folder; no file in it is ever replaced')
    .option('--mission', 'write only one small mission')
    .action((folder: string, { mission }: { mission?: boolean }) => {
      if (!folder.trim()) throw new Error('Name the folder to copy the content into.');
      copyStarterPack(folder, mission ? 'mission' : 'whole');
      const argument = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
      console.log(`${mission ? 'Wrote a mission' : 'Copied the built-in content'} into ${folder}. Edit it, then run:`);
      console.log(`  guncircle check ${argument}\n  guncircle --content ${argument}`);
      if (mission) console.log('and press Missions in the menu.');
    });
