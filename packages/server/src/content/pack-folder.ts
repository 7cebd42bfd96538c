import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep, win32 } from 'node:path';
import { FileFault } from '@guncircle/shared/files';
import { PACKAGE_ROOT } from '../package-root.ts';
import { printable } from './faults.ts';
import { inMegabytes, MAX_PACKS } from './limits.ts';

export const BUILT_IN_FOLDER = join(PACKAGE_ROOT, 'content');

/** One pack's folder, or several, of which each is laid over those before it. */
export type Folders = string | readonly string[] | undefined;

export interface PackFile {
  /** From the content folder, with forward slashes. */
  path: string;
  /** For messages. */
  name: string;
  realPath: string;
  /** It is from the built-in content, under a pack. */
  isBuiltIn?: boolean;
}

export interface Layer {
  /** A real path. */
  root: string;
  /** What comes before a file's path in a message. */
  prefix: string;
  isBuiltIn: boolean;
}

/** A path as a file gives it, from the content folder. It may still lead out of it. */
export function pathFrom(base: string, written: string): string {
  const path = written.trim().replaceAll('\\', '/');
  return win32.parse(path).root ? path : posix.join(base, path);
}

function rootOf(folder: string): string {
  if (!existsSync(folder)) throw new Error(printable(`${folder}: there is no such content folder`));
  if (!statSync(folder).isDirectory()) throw new Error(printable(`${folder}: is a file, not a content folder`));
  return realpathSync.native(folder);
}

/** The names in a layer's folder, as paths from the layer's root. */
export const listIn = ({ root }: Layer, folder: string): string[] =>
  (statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() ? readdirSync(join(root, folder)) : [])
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => posix.join(folder, name));

/** Content folders laid over the built-in one. Every file is found through it, and none outside them. */
export class PackFolder {
  /** The uppermost first. */
  readonly layers: Layer[];
  /** The real paths of the files found so far. */
  readonly used = new Set<string>();

  constructor(folders: Folders = [], beneath: string = BUILT_IN_FOLDER) {
    const given = [folders].flat();
    if (given.length > MAX_PACKS) throw new Error(`${given.length} packs were given, and the limit is ${MAX_PACKS}.`);
    const bottom = realpathSync.native(beneath);
    const packs = new Map(given.map((folder) => [rootOf(folder), folder]));
    packs.delete(bottom);
    const prefixOf = (folder: string): string => (packs.size > 1 ? `${posix.join(folder, '.')}/` : '');
    this.layers = [
      { root: bottom, prefix: packs.size > 0 ? 'built-in ' : '', isBuiltIn: packs.size > 0 },
      ...Array.from(packs, ([root, folder]) => ({ root, prefix: prefixOf(folder), isBuiltIn: false })),
    ].reverse();
  }

  get isBuiltIn(): boolean {
    return this.layers.length === 1;
  }

  /** The paths of what is in a folder: the uppermost pack's first, and the built-in ones last. */
  list(folder: string): string[] {
    return [...new Set(this.layers.flatMap((layer) => listIn(layer, folder)))];
  }

  /** The uppermost file of that path. Throws a FileFault. */
  find(written: string): PackFile {
    const path = pathFrom('.', written);
    if (win32.parse(path).root)
      throw new FileFault(`"${path}" is an absolute path; give one within the content folder`);
    if (path.split('/')[0] === '..') throw new FileFault(`"${path}" is outside the content folder`);
    for (const layer of this.layers) {
      const file = this.findIn(layer, path);
      if (file) return file;
    }
    throw new FileFault(`there is no file "${path}" in the content folder`);
  }

  /** Throws a FileFault. */
  findIn({ root, prefix, isBuiltIn }: Layer, path: string): PackFile | undefined {
    // macOS spells an accented letter in a file's name as two characters, and editors spell it as one.
    const spelling = [path, path.normalize('NFC'), path.normalize('NFD')].find((it) => existsSync(join(root, it)));
    if (spelling === undefined) return undefined;
    const realPath = realpathSync.native(join(root, spelling));
    const within = relative(root, realPath);
    if (within.split(sep)[0] === '..' || isAbsolute(within))
      throw new FileFault(`"${path}" is a link that leads outside the content folder`);
    if (!statSync(realPath).isFile()) throw new FileFault(`"${path}" is not a file`);
    this.used.add(realPath);
    return { path, name: prefix + path, realPath, isBuiltIn };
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
