import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { printable } from '@guncircle/server';
import {
  type Entry,
  EXTENSIONS,
  entryIn,
  isBotFile,
  mainFileIn,
  namesIn,
  refusal,
  withOwnNames,
} from '../contest/entry.ts';

const MOST_ENTRIES = 100;

export interface Entrant extends Entry {
  /** Of its file, so that a match is played again if the bot has changed. */
  digest: string;
}

function entrantAt(path: string): Entrant | null {
  const name = basename(path, isBotFile(path) ? extname(path) : '');
  try {
    const main = statSync(path).isDirectory() ? mainFileIn(path) : isBotFile(path) ? '' : undefined;
    if (main === undefined) return null;
    const file = join(path, main);
    return { ...entryIn(file), name, digest: createHash('sha256').update(readFileSync(file)).digest('hex') };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return { name, skill: null, digest: '', withdrawnFor: refusal(code ? `it cannot be read (${code})` : message) };
  }
}

/** The bots in a folder, and the names of whatever else is there. */
export function findEntrants(folder: string): { entrants: Entrant[]; skipped: string[] } {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(printable(`${folder}: there is no such folder.`));
  const found = namesIn(folder).map((name) => ({ name, entrant: entrantAt(join(folder, name)) }));
  const entrants = withOwnNames(found.flatMap(({ entrant }) => entrant ?? []));
  if (entrants.length < 2 || entrants.length > MOST_ENTRIES)
    throw new Error(
      printable(
        `A tournament takes 2 to ${MOST_ENTRIES} bots, and ${folder} has ${entrants.length}. A bot is a file that ends in ${EXTENSIONS.join(', ')}, or a folder with one.`,
      ),
    );
  return { entrants, skipped: found.flatMap(({ name, entrant }) => (entrant ? [] : name)) };
}
