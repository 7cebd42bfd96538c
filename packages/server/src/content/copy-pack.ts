import { constants, copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { printable } from './faults.ts';
import { BUILT_IN_FOLDER } from './pack-folder.ts';

/** Copies the built-in pack, with its JSON Schemas. Writes nothing if a file would be replaced. */
export function copyBuiltInPack(folder: string): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error(printable(`${folder} is a file, not a folder.`));
  const files = readdirSync(BUILT_IN_FOLDER, { recursive: true, encoding: 'utf8' }).filter((path) =>
    statSync(join(BUILT_IN_FOLDER, path)).isFile(),
  );
  const taken = files.find((path) => existsSync(join(folder, path)));
  if (taken)
    throw new Error(printable(`${join(folder, taken)} already exists, so nothing was copied. Name a new folder.`));
  for (const path of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    copyFileSync(join(BUILT_IN_FOLDER, path), join(folder, path), constants.COPYFILE_EXCL);
  }
}
