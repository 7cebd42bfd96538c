import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  if (existsSync(join(folder, 'bin', 'guncircle.js'))) return folder;
  if (dirname(folder) === folder) throw new Error('The guncircle package is incomplete. Install it again.');
  return findRoot(dirname(folder));
}

/** The folder of the `guncircle` package, whether this runs from the source or from the build. */
export const PACKAGE_ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));
