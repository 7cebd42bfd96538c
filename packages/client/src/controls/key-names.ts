/** What each key types, by `code`. It need not be complete. */
export type Layout = Record<string, string>;

const US_NAMES: Layout = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right Shift',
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

/** The digits are left out: AZERTY types other signs there, but has the digits on the keys too. */
export const variesByLayout = (code: string): boolean =>
  /^(Key|Intl)/.test(code) || (code in US_NAMES && !/^(Arrow|Shift)/.test(code));

/** "ß" would become "SS". */
const capital = (letter: string): string => (letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter);

/** What is printed on a key. */
export function nameKey(code: string, layout: Layout): string {
  const typed = variesByLayout(code) && layout[code];
  if (typed) return capital(typed);
  if (code.startsWith('Key')) {
    // If its US letter has turned up on another key, the two have most likely changed places, as on AZERTY and QWERTZ.
    const swapped = Object.keys(layout).find((other) => /^Key/.test(other) && layout[other]?.toUpperCase() === code[3]);
    return (swapped ?? code).slice(3);
  }
  return (
    US_NAMES[code] ??
    code
      .replace('Digit', '')
      .replace('Numpad', 'Num')
      .replace(/([a-z])(?=[A-Z\d])/g, '$1 ')
  );
}
