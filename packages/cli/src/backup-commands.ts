import { backUp, restore, SETTINGS, type StorageLocation } from '@guncircle/server';
import { Command } from 'commander';
import { optionFor } from './options.ts';

interface Options {
  data: string;
  force?: boolean;
}

const placeOf = ({ data }: Options): StorageLocation => ({ data, databaseUrl: process.env.DATABASE_URL });
const counted = (profiles: number): string => `${profiles} ${profiles === 1 ? 'profile' : 'profiles'}`;

const storageCommand = (name: string, description: string, force: string): Command =>
  new Command(name)
    .description(description)
    .argument('<file>', 'the backup')
    .addOption(optionFor('data', SETTINGS.data))
    .option('--force', force)
    .addHelpText('after', '\nWith DATABASE_URL set, the database is that PostgreSQL one instead.');

export const backupCommand = (): Command =>
  storageCommand(
    'backup',
    'save all stored data in a file, even while the server runs',
    'replace the file if it exists',
  ).action(async (file: string, options: Options) => {
    console.log(`Saved ${counted(await backUp(placeOf(options), file, options.force === true))} in ${file}.`);
  });

export const restoreCommand = (): Command =>
  storageCommand('restore', 'read a backup into the database', 'replace the profiles that the database holds').action(
    async (file: string, options: Options) => {
      console.log(`Restored ${counted(await restore(placeOf(options), file, options.force === true))} from ${file}.`);
    },
  );
