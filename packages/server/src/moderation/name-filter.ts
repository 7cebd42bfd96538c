import { readFileSync } from 'node:fs';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { FileFault } from '../content/faults.ts';
import { decodeText } from '../content/text.ts';

export type NameFilter = (name: string) => boolean;

const LEET: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };

/** Without case, accents, digits for letters, or anything between the letters. */
const fold = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[013457@$]/g, (sign) => LEET[sign] as string)
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '');

/** "a.b c" is "abc". Longer words stay apart, since innocent ones can meet in a rude one. */
const joinLoneLetters = (name: string): string =>
  name.replace(/(?<![a-z\d])([a-z\d])[^a-z\d]+(?=[a-z\d](?![a-z\d]))/gi, '$1');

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
  const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return (name) => {
    const folded = fold(name);
    const isRude = matcher.hasMatch(name) || matcher.hasMatch(joinLoneLetters(name));
    return allowed.includes(folded) || !(isRude || forbidden.some((word) => folded.includes(word)));
  };
}
