import { copyBuiltInPack } from '@guncircle/server';
import { Command } from 'commander';

export const initCommand = (): Command =>
  new Command('init')
    .description('copy the built-in content into a folder, to edit')
    .argument('<dir>', 'the folder; no file in it is ever replaced')
    .action((folder: string) => {
      if (!folder.trim()) throw new Error('Name the folder to copy the content into.');
      copyBuiltInPack(folder);
      const argument = /^[\w./\\:-]+$/.test(folder) ? folder : `"${folder}"`;
      console.log(`Copied the built-in content into ${folder}. Edit it, then run:`);
      console.log(`  guncircle check ${argument}\n  guncircle --content ${argument}`);
    });
