import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FileFault } from '@guncircle/shared/files';
import { PACKAGE_ROOT } from '../package-root.ts';
import { type Compilation, compileStory, type ReadInclude } from './compile-story.ts';

interface Entry {
  /** The path and hash of each. */
  includes: [string, string][];
  compilation: Compilation;
}

/** The build leaves the built-in stories here. */
const CACHE_FILE = join(PACKAGE_ROOT, 'dist/node/stories.json');

let entries: Map<string, Entry> | undefined;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

function readCacheFile(): Map<string, Entry> {
  try {
    return new Map(JSON.parse(readFileSync(CACHE_FILE, 'utf8')));
  } catch {
    // There is none before the first build.
    return new Map();
  }
}

export const writeCacheFile = (): void => writeFileSync(CACHE_FILE, JSON.stringify([...(entries ?? [])]));

function isCurrent({ includes }: Entry, readInclude: ReadInclude): boolean {
  try {
    return includes.every(([path, hash]) => hashOf(readInclude(path)) === hash);
  } catch (error) {
    if (error instanceof FileFault) return false;
    throw error;
  }
}

/** `compileStory`, unless it was done before on the same text and includes. */
export function compileOnce(path: string, text: string, readInclude: ReadInclude): Compilation {
  entries ??= readCacheFile();
  const key = hashOf(`${path}\0${text}`);
  const known = entries.get(key);
  if (known && isCurrent(known, readInclude)) return known.compilation;

  const includes: Entry['includes'] = [];
  const compilation = compileStory(path, text, (included) => {
    const source = readInclude(included);
    includes.push([included, hashOf(source)]);
    return source;
  });
  if (compilation.story) entries.set(key, { includes, compilation });
  return compilation;
}
