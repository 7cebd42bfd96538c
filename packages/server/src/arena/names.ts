import { MAX_NAME_LENGTH } from '@guncircle/shared';

const FALLBACK_NAME = 'Player';
/** Enough for any real script's stacks of vowel and tone marks. */
const MAX_MARKS = 3;
/** The longest emoji has 10 code points. */
const MAX_CHARACTER_POINTS = 10;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
const characters = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

const EMOJI = /^\p{RGI_Emoji}$/v;
// U+2800 (empty braille) and U+1D159 (null notehead) draw nothing, though Unicode calls them symbols.
const UNSEEN = /[[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}\u2800\u{1d159}\ufffc]--[\u200c\u200d]]/gv;
/** Persian and Indic spelling need a joiner between letters, and Malayalam after a final virama. Elsewhere it hides. */
const STRAY_JOINER = /(?<![[\p{L}\p{M}]--\p{Script=Latin}])[\u200c\u200d]|(?<!\u0d4d)[\u200c\u200d](?!\p{L})/gv;
const PILED_MARKS = new RegExp(`(\\p{M}{${MAX_MARKS}})\\p{M}+`, 'gu');
const BARE_MARKS = /(?<=^| )[\p{M}\u200c\u200d]+/gu;
/** A run of skin tones, or of one kind of Hangul letter part, counts as one character but is drawn side by side. */
const WIDE_RUNS = [
  /(\p{Emoji_Modifier})\p{Emoji_Modifier}+/gu,
  /([\u1100-\u115f\ua960-\ua97f])[\u1100-\u115f\ua960-\ua97f]+/gu,
  /([\u1160-\u11a7\ud7b0-\ud7c6])[\u1160-\u11a7\ud7b0-\ud7c6]+/gu,
  /([\u11a8-\u11ff\ud7cb-\ud7fb])[\u11a8-\u11ff\ud7cb-\ud7fb]+/gu,
];

/** Makes any text a name that can be seen, fits on a tag and cannot disturb the text around it. */
export function cleanName(raw: string, fallback: string = FALLBACK_NAME): string {
  const visible = characters(raw.replace(/\s/g, ' '))
    .map((character) => (EMOJI.test(character) ? character : character.replace(UNSEEN, '')))
    .join('');
  // Emoji have joiners and marks of their own, so the text between them is tidied apart.
  const tidy = visible
    .split(/(\p{RGI_Emoji})/v)
    .map((part, index) => (index % 2 === 1 ? part : tidyText(part)))
    .join('')
    .trim();
  const narrow = WIDE_RUNS.reduce((text, run) => text.replace(run, '$1'), tidy);
  const kept = characters(narrow).map((character) => [...character].slice(0, MAX_CHARACTER_POINTS).join(''));
  return kept.slice(0, MAX_NAME_LENGTH).join('').trim() || fallback;
}

const tidyText = (text: string): string =>
  text
    .replace(STRAY_JOINER, '')
    .normalize('NFC')
    .replace(BARE_MARKS, '')
    .replace(PILED_MARKS, '$1')
    .replace(/ +/g, ' ');

const LOOKALIKES: Record<string, string> = {
  a: 'аАαΑ',
  b: 'ВΒ',
  c: 'сСϲ',
  d: 'ԁ',
  e: 'еЕΕ',
  h: 'һНΗ',
  j: 'јЈ',
  k: 'кКκΚ',
  l: 'Ii1|іІιΙӏı',
  m: 'МΜ',
  n: 'Ν',
  o: '0оОοΟ',
  p: 'рРρΡ',
  s: 'ѕЅ',
  t: 'ТΤ',
  v: 'ν',
  x: 'хХχΧ',
  y: 'уУΥ',
  z: 'Ζ',
};
const PLAIN_LETTER = new Map(
  Object.entries(LOOKALIKES).flatMap(([letter, twins]) => [...twins].map((twin) => [twin, letter])),
);

const plainLetter = (point: string): string =>
  PLAIN_LETTER.get(point) ?? PLAIN_LETTER.get(point.toUpperCase()) ?? point.toLowerCase();

/** Names that a reader would take for each other have the same skeleton. */
const skeleton = (name: string): string =>
  Array.from(name.normalize('NFKD'), plainLetter)
    .join('')
    .replaceAll('m', 'rn')
    .replace(/[\u0300-\u036f]|[\s\p{Default_Ignorable_Code_Point}]/gu, '');

/** Adds a number to a name that looks like one of `taken`. */
export function uniqueName(name: string, taken: string[]): string {
  const skeletons = new Set(taken.map(skeleton));
  let candidate = name;
  for (let number = 2; skeletons.has(skeleton(candidate)); number++) {
    const suffix = ` ${number}`;
    const stem = characters(name).slice(0, MAX_NAME_LENGTH - suffix.length);
    candidate = stem.join('').trim() + suffix;
  }
  return candidate;
}
