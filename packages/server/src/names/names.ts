import { MAX_NAME_LENGTH } from '@guncircle/shared';
import unhomoglyph from 'unhomoglyph';
import { visibleText } from './visible-text.ts';

const FALLBACK_NAME = 'Player';
/** The longest emoji has 10 code points, and so has a cluster of five Indic consonants with its vowel. */
const MAX_CHARACTER_POINTS = 12;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
const characters = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);

/** Makes any text a name that can be seen, fits on a tag and cannot disturb the text around it. */
export function cleanName(raw: string, fallback: string = FALLBACK_NAME): string {
  const kept = characters(visibleText(raw)).map((character) => [...character].slice(0, MAX_CHARACTER_POINTS).join(''));
  return kept.slice(0, MAX_NAME_LENGTH).join('').trim() || fallback;
}

/** Spaces, and the accents of Latin, Greek and Cyrillic. */
const OVERLOOKED = /[\u0300-\u036f]|[\s\p{Default_Ignorable_Code_Point}]/gu;

/** The skeleton of UTS 39, made blind to case. Capitals come first, which is how "i" meets "l" by way of "I". */
function skeleton(name: string): string {
  const capitals = unhomoglyph(name.normalize('NFKD').toUpperCase());
  return unhomoglyph(capitals.toLowerCase()).normalize('NFD').replace(OVERLOOKED, '');
}

/** Names that a reader would take for each other share one. It takes two: Greek ν is like v, and its capital like N. */
const skeletonsOf = (name: string): string[] => [skeleton(name), skeleton(unhomoglyph(name.normalize('NFD')))];

/** Adds a number to a name that looks like one of `taken`. */
export function uniqueName(name: string, taken: string[]): string {
  const skeletons = new Set(taken.flatMap(skeletonsOf));
  let candidate = name;
  for (let number = 2; skeletonsOf(candidate).some((skeleton) => skeletons.has(skeleton)); number++) {
    const suffix = ` ${number}`;
    const stem = characters(name).slice(0, MAX_NAME_LENGTH - suffix.length);
    candidate = stem.join('').trim() + suffix;
  }
  return candidate;
}
