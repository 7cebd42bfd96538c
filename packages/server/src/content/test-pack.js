import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A new folder that holds these files until the test ends. An object is written as JSON. */
export function packOf(files) {
  const scratch = mkdtempSync(join(tmpdir(), 'guncircle-content-'));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = mkdtempSync(join(scratch, 'мой pack '));
  for (const [path, body] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof body === 'string' || Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }
  return folder;
}

/** A pack with one character, whose story is zoe.ink. */
export const packWithZoe = (fields, files) =>
  packOf({
    'npcs.json': { npcs: [{ id: 'zoe', name: 'Zoé', story: 'zoe.ink', ...fields }] },
    'zoe.ink': 'Hello.',
    ...files,
  });

/** The ways in which editors save the same text. */
export const SAVES = {
  'a byte order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
