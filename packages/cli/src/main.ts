import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '@guncircle/server';
import { Command } from 'commander';
import { loadCommand } from './load/load-command.ts';
import { serveCommand } from './serve-command.ts';

const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));

try {
  await new Command('guncircle')
    .description(description)
    .version(version)
    .addCommand(serveCommand(), { isDefault: true })
    .addCommand(loadCommand())
    .parseAsync();
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exit(1);
}
