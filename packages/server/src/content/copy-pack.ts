import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../package-root.ts';
import { printable } from './faults.ts';
import { BUILT_IN_FOLDER } from './pack-folder.ts';

/** The folders that a new pack or bot is made of, each by where it goes. */
const STARTERS = {
  whole: { '.': BUILT_IN_FOLDER },
  mission: { '.': join(PACKAGE_ROOT, 'examples', 'mission'), schemas: join(BUILT_IN_FOLDER, 'schemas') },
  javascript: { '.': join(PACKAGE_ROOT, 'examples', 'bots', 'javascript') },
  typescript: { '.': join(PACKAGE_ROOT, 'examples', 'bots', 'typescript') },
  python: { '.': join(PACKAGE_ROOT, 'examples', 'bots', 'python') },
};

/** Copies the built-in pack, a small mission or a bot. Writes nothing if a file would be replaced. */
export function copyStarterPack(folder: string, starter: keyof typeof STARTERS): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error(printable(`${folder} is a file, not a folder.`));
  const files = Object.entries(STARTERS[starter]).flatMap(([into, source]) =>
    readdirSync(source, { recursive: true, encoding: 'utf8' })
      .map((path) => ({ from: join(source, path), to: join(folder, into, path) }))
      // A pack's catalogues add to the built-in ones, so copies would only keep out later corrections.
      .filter(({ from }) => statSync(from).isFile() && !(source === BUILT_IN_FOLDER && from.endsWith('.po'))),
  );
  const taken = files.find(({ to }) => existsSync(to));
  if (taken) throw new Error(printable(`${taken.to} already exists, so nothing was copied. Name a new folder.`));
  for (const { from, to } of files) {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to, constants.COPYFILE_EXCL);
  }
}
