import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { utf8toString } from '@exodus/bytes/utf8.js';
import { tContext } from '../words/index.ts';
import { FileFault } from './file-fault.ts';

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

function isUtf8(bytes: Uint8Array): boolean {
  try {
    return typeof utf8toString(bytes) === 'string';
  } catch {
    return false;
  }
}

/** Reads UTF-8, or UTF-16 with a byte order mark, and ends every line with LF. Anything else would be a guess. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) {
    throw new FileFault(
      tContext(
        'fault, after a file’s name and a colon',
        'is not text, or is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8',
      ),
    );
  }
  // The decoder puts this sign for bad bytes. In sound UTF-8, the writer put it there.
  const bad = text.indexOf('\ufffd');
  if (bad >= 0 && !isUtf8(bytes)) {
    throw new FileFault(
      tContext(
        'fault, after a file’s name and a colon',
        'is not valid UTF-8 or UTF-16, and may be in an older encoding such as Windows-1252; save it as UTF-8',
      ),
      lineAt(text, bad),
    );
  }
  // Joining files, or converting one, leaves more marks at the start of a line.
  return text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/gm, '');
}
