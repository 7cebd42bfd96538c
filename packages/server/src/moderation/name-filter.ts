import { readFileSync } from 'node:fs';
import { FileFault } from '../content/faults.ts';
import { decodeText } from '../content/text.ts';
import { fold, rudeWordFinder } from './rude-words.ts';

export type NameFilter = (name: string) => boolean;

function linesOf(file: string): string[] {
  try {
    return decodeText(readFileSync(file)).split('\n');
  } catch (error) {
    if (error instanceof FileFault) throw new Error(`${file}${error.line ? `:${error.line}` : ''}: ${error.message}.`);
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${file} (${code ?? message}). --name-filter takes on, off or a file of words.`);
  }
}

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
  return (name) => {
    const folded = fold(name);
    return allowed.includes(folded) || !(isRude(name) || forbidden.some((word) => folded.includes(word)));
  };
}
