import { FileFault } from './faults.ts';

const ENCODING_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

/** Reads UTF-8, or UTF-16 with a byte order mark, and ends every line with LF. Anything else would be a guess. */
export function decodeText(bytes: Buffer): string {
  const encoding = ENCODING_BY_MARK[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes('\0')) {
    throw new FileFault('is not text, or is UTF-32, or UTF-16 with no byte order mark; save it as UTF-8');
  }
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new FileFault(
      `is not valid ${encoding.toUpperCase()}, and may be in an older encoding such as Windows-1252; save it as UTF-8`,
      lineAt(text, text.indexOf('\ufffd')),
    );
  }
  // Joining files, or converting one, leaves more marks at the start of a line.
  return text.replace(/\r\n?/g, '\n').replace(/^\ufeff+/gm, '');
}
