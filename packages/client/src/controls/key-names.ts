import { tContext } from '@guncircle/shared/words';

/** What each key types, by `code`. It need not be complete. */
export type Layout = Record<string, string>;

const US_NAMES: Layout = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

const WORDS: Layout = {
  ShiftLeft: tContext('a key', 'Shift'),
  ShiftRight: tContext('a key', 'Right Shift'),
  Space: tContext('a key', 'Space'),
  Enter: tContext('a key', 'Enter'),
};

/** The digits are left out: AZERTY types other signs there, but has the digits on the keys too. */
export const variesByLayout = (code: string): boolean =>
  /^(Key|Intl)/.test(code) || (code in US_NAMES && !/^Arrow/.test(code));

/** "ß" would become "SS". */
const capital = (letter: string): string => (letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter);

/** What is printed on a key. */
export function nameKey(code: string, layout: Layout): string {
  const typed = variesByLayout(code) && layout[code];
  if (typed) return capital(typed);
  if (/^Key/.test(code)) {
    // If its US letter has turned up on another key, the two have most likely changed places, as on AZERTY and QWERTZ.
    const swapped = Object.keys(layout).find((other) => /^Key/.test(other) && layout[other]?.toUpperCase() === code[3]);
    return (swapped ?? code).slice(3);
  }
  return (
    WORDS[code] ??
    US_NAMES[code] ??
    code
      .replace(/^Digit/, '')
      .replace(/^(Num)pad/, '$1')
      .replace(/([a-z])(?=[A-Z\d])/g, '$1 ')
  );
}
