import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep, win32 } from 'node:path';
import { FileFault } from '@guncircle/shared/files';
import { PACKAGE_ROOT } from '../package-root.ts';
import { printable } from './faults.ts';
import { inMegabytes } from './limits.ts';

export const BUILT_IN_FOLDER = join(PACKAGE_ROOT, 'content');

export interface PackFile {
  /** From the content folder, with forward slashes. */
  path: string;
  /** For messages. */
  name: string;
  realPath: string;
  /** The pack has no file of its own in its place. */
  isBuiltIn?: boolean;
}

/** A path as a file gives it, from the content folder. It may still lead out of it. */
export function pathFrom(base: string, written: string): string {
  const path = written.trim().replaceAll('\\', '/');
  return win32.parse(path).root ? path : posix.join(base, path);
}

/** A content folder laid over the built-in one. Every file is found through it, and none outside the two. */
export class PackFolder {
  readonly root: string;
  /** The real paths of the files found so far. */
  readonly used = new Set<string>();
  private readonly layers: string[];

  constructor(folder: string = BUILT_IN_FOLDER, beneath: string = BUILT_IN_FOLDER) {
    if (!existsSync(folder)) throw new Error(printable(`${folder}: there is no such content folder`));
    if (!statSync(folder).isDirectory()) throw new Error(printable(`${folder}: is a file, not a content folder`));
    this.root = realpathSync.native(folder);
    this.layers = [...new Set([this.root, realpathSync.native(beneath)])];
  }

  get isBuiltIn(): boolean {
    return this.layers.length === 1;
  }

  /** The paths of what is in a folder: the pack's own first, and then the built-in ones. */
  list(folder: string): string[] {
    const names = this.layers.flatMap((layer) =>
      statSync(join(layer, folder), { throwIfNoEntry: false })?.isDirectory()
        ? readdirSync(join(layer, folder)).sort()
        : [],
    );
    return [...new Set(names)].filter((name) => !name.startsWith('.')).map((name) => posix.join(folder, name));
  }

  /** Throws a FileFault. */
  find(written: string): PackFile {
    const path = pathFrom('.', written);
    if (win32.parse(path).root)
      throw new FileFault(`"${path}" is an absolute path; give one within the content folder`);
    if (path.split('/')[0] === '..') throw new FileFault(`"${path}" is outside the content folder`);
    for (const layer of this.layers) {
      // macOS spells an accented letter in a file's name as two characters, and editors spell it as one.
      for (const spelling of new Set([path, path.normalize('NFC'), path.normalize('NFD')])) {
        if (!existsSync(join(layer, spelling))) continue;
        const realPath = realpathSync.native(join(layer, spelling));
        const within = relative(layer, realPath);
        if (within.split(sep)[0] === '..' || isAbsolute(within)) {
          throw new FileFault(`"${path}" is a link that leads outside the content folder`);
        }
        if (!statSync(realPath).isFile()) throw new FileFault(`"${path}" is not a file`);
        this.used.add(realPath);
        return {
          path,
          name: layer === this.root ? path : `built-in ${path}`,
          realPath,
          isBuiltIn: layer !== this.root,
        };
      }
    }
    throw new FileFault(`there is no file "${path}" in the content folder`);
  }
}

/** Throws a FileFault. */
export function readBytes({ realPath }: PackFile, maxBytes: number): Buffer {
  if (statSync(realPath).size > maxBytes) throw new FileFault(`is larger than the limit of ${inMegabytes(maxBytes)}`);
  try {
    return readFileSync(realPath);
  } catch (error) {
    throw new FileFault(`cannot be read (${(error as NodeJS.ErrnoException).code})`);
  }
}
