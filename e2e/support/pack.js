import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../packages/server/src/package-root.ts';

export const builtIn = (file) => JSON.parse(readFileSync(join(PACKAGE_ROOT, 'content', file), 'utf8'));

/** Writes a content pack. Each of `files` is text, or a value to write as JSON. */
export function writePack(folder, files) {
  for (const [name, value] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof value === 'string' ? value : JSON.stringify(value));
  }
  return folder;
}

/** A PO file. Each entry is a context, its English and its translation. */
export const poFile = (entries) =>
  entries
    .map((entry) => entry.map((text) => JSON.stringify(text)))
    .map(
      ([context, english, own]) => `${context === '""' ? '' : `msgctxt ${context}\n`}msgid ${english}\nmsgstr ${own}\n`,
    )
    .join('\n');
