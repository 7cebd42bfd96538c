import { readFileSync } from 'node:fs';
import { decodeText, FileFault } from '@guncircle/shared/files';
import { fold, rudeWordFinder } from './rude-words.ts';

/** In a sentence, a word of the host's list does not count where it only spans the gap between two others. */
export type NameFilter = (text: string, isSentence?: boolean) => boolean;

function linesOf(file: string): string[] {
  try {
    return decodeText(readFileSync(file)).split('\n');
  } catch (error) {
    if (error instanceof FileFault) throw new Error(`${file}${error.line ? `:${error.line}` : ''}: ${error.message}.`);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file} (${code ?? message}). --name-filter takes on, off or a file of words.`);
  }
}

/** Inside one of the words, or made of several whole ones in a row. */
const isAmong = (wanted: string, words: string[]): boolean =>
  words.some((word, start) => {
    let run = '';
    for (const next of words.slice(start)) if (run.length < wanted.length) run += next;
    return word.includes(wanted) || run === wanted;
  });

/**
 * Says whether a name is allowed. `setting` is "on", "off" or a file that adds to the built-in English list: a word
 * to forbid on each line, or after "+" a name to allow.
 */
export function loadNameFilter(setting: string): NameFilter {
  if (setting === 'off') return () => true;
  const lines = (setting === 'on' ? [] : linesOf(setting)).map((line) => line.trim());
  const allowed = lines.filter((line) => line.startsWith('+')).map(fold);
  const forbidden = lines.filter((line) => !/^[+#]/.test(line)).flatMap((line) => fold(line) || []);
  const isRude = rudeWordFinder();
  return (text, isSentence = false) => {
    if (allowed.includes(fold(text))) return true;
    const parts = isSentence ? text.split(/\s+/).filter((word) => !allowed.includes(fold(word))) : [text];
    const words = parts.map(fold);
    return !(isRude(parts.join(' ')) || forbidden.some((word) => isAmong(word, words)));
  };
}
