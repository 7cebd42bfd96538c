import { MAX_NAME_LENGTH } from '@guncircle/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { REAL_NAMES } from '../moderation/real-names.js';
import { cleanName, uniqueName } from './names.ts';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
const lengthOf = (name) => [...segmenter.segment(name)].length;
const FAMILY = '👨‍👩‍👧‍👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each([
  ...'Zoë Nguyễn Дмитрий Αλέξης 李小龙 さくら 김민준 محمد שָׁלוֹם क्षत्रिय தமிழ் น้ำผึ้ง မြန်မာ བསྒྲུབས ሰላም'.split(' '),
  ...['علی\u200cرضا', 'ශ්\u200dරී', 'അവന്\u200d'],
  ...'မျိုး ကျော်လျှို့ဝှက် ကျွှော့် សុវណ្ណារ៉ា ສົມພອນ ਗੁਰਪ੍ਰੀਤ શ્રદ્ધા ଶ୍ରୀକାନ୍ତ శ్రీనివాస్ ಲಕ್ಷ್ಮೀ कार्त्स्न्यं გიორგი Արամ މުޙައްމަދު مُحَمَّد Ọláyínká ᐃᓄᒃ'.split(
    ' ',
  ),
  ...['র\u200d্যাব', 'ಸೂರ\u200d್ಯ', 'सुर्\u200dया', 'ירושלַ\u034fִם', 'ᠪᠠᠲᠤ\u202fᠶᠢᠨ', 'ᠨᠠᠷ\u180eᠠ', 'ᠭ\u180bᠠ', 'က\ufe00'],
  ...[
    '辻\u{e0100}',
    '神\ufe00',
    '\ufa19田',
    '山田\u3000太郎',
    '𠮷田',
    'Nguyễn'.normalize('NFD'),
    '김민준'.normalize('NFD'),
  ],
  ...['🏳\u200d🌈', '🤷\u200d♀', '👁\u200d🗨', '👩\u200d❤\u200d👨', '🕵🏽\u200d♂', '1\u20e3', '☺\ufe0e'],
  ...['😀', '👍🏽', '❤️', FAMILY, '👩🏻‍❤️‍💋‍👨🏿', '🏳️‍🌈', '🇧🇷🇯🇵', SCOTLAND, '1️⃣#️⃣', 'Ada 🔥 Bo', FAMILY.repeat(16)],
  ...['<b>Ada</b>', '<script>', '&amp; "x" \'y\'', '__proto__', '$& %s'],
])('%s is kept as it is', (name) => {
  expect(cleanName(name)).toBe(name);
});

test('real names from all over the world come back as typed, but for their length', () => {
  // The list has one name in the wrong encoding, and one with a vowel typed twice.
  expect(REAL_NAMES.filter((name) => !name.startsWith(cleanName(name))).sort()).toEqual(['Ã\x96mer', 'กิิตติกร']);
});

test.each([
  ...[
    '',
    '   ',
    '\t\n',
    '\0',
    '\u00a0\u3000',
    '\u200b',
    '\u200d\u200c',
    '\u2060\ufeff',
    '\u00ad',
    '\u3164',
    '\u115f\u1160',
  ],
  ...['\uffa0', '\u2800', '\u{1d159}', '\u202e', '\ufe0f', '\u{e0041}', '\u0301\u0301', '\ud800', '\u0301 \u200d'],
])('the invisible name %j is replaced', (name) => {
  expect(cleanName(name)).toBe('Player');
});

test.each([
  ['direction marks', '\u202eA\u200fd\u2066a\u2069\u061c', 'Ada'],
  ['hidden characters', 'A\u200bd\u200da\u{e0041}', 'Ada'],
  ['odd spaces', '  Ada \n\u2003 Bo ', 'Ada Bo'],
  ['piled marks', `x${'\u0316\u0317'.repeat(50)}y`, 'x\u0316\u0317\u0316y'],
  ['one mark over and over', `ก${'\u0e49'.repeat(50)}`, 'ก\u0e49'],
  ['Thai marks piled up', `ก${'\u0e49\u0e47'.repeat(20)}`, 'ก\u0e49\u0e47\u0e49\u0e47'],
  ['selectors that select nothing', 'A\ufe0fd\u{e0100}a\u180b', 'Ada'],
  ['a run of selectors', `辻${'\u{e0100}'.repeat(9)}`, '辻\u{e0100}'],
  ['a run of joiners', `ع${'\u200d'.repeat(9)}ل`, 'ع\u200dل'],
  ['emoji joined into no known one', '😀\u200d😀\u200d😀', '😀😀😀'],
  ['marks piled between hidden characters', `x${'\u0316\u200b\u0316\u200d'.repeat(20)}`, 'x\u0316'],
  ['marks piled on an emoji', `😀${'\u0316'.repeat(50)}`, '😀'],
  ['a joiner behind a bare mark', '\u0301\u200dAda', 'Ada'],
  ['too many letters', 'x'.repeat(100), 'x'.repeat(MAX_NAME_LENGTH)],
  ['too many flags', '🇧🇷'.repeat(20), '🇧🇷'.repeat(MAX_NAME_LENGTH)],
  ['a run of skin tones', `👍${'🏽'.repeat(40)}`, '👍🏽'],
  ['a run of Hangul letter parts', '\u1100'.repeat(40), '\u1100'],
])('a name with %s is tidied', (_, raw, name) => {
  expect(cleanName(raw)).toBe(name);
});

test.each([
  ['Ada', 'Ada'],
  ['Ada', 'aDA'],
  ['Ada', 'A d a'],
  ['Ada', 'Ádá'],
  ['Ada', '\u0410d\u0430'],
  ['Ada', 'Ａｄａ'],
  ['Ada', '𝐀𝐝𝐚'],
  ['Bill', 'B1II'],
  ['Tom', 'T0rn'],
  ['Вова', 'вова'],
  ['❤️', '❤'],
  ['Ada', 'Ꭺԁɑ'],
  ['Eve', 'Eνe'],
  ['力', 'カ'],
  ['神', '\ufa19'],
  ['辻', '辻\u{e0100}'],
  ['علی', 'عل\u200cی'],
])('with %s in the room, %s gets a number', (taken, name) => {
  expect(uniqueName(name, [taken])).toBe(`${name} 2`);
});

test.each([
  ['Ada', 'Adam'],
  ['李', '王'],
  ['कमल', 'कमला'],
  ['🇧🇷', '🇯🇵'],
])('with %s in the room, %s is left alone', (taken, name) => {
  expect(uniqueName(name, [taken])).toBe(name);
});

test.each(['x', FAMILY])('a room of clones of the longest name of %s stays distinct and short', (character) => {
  const taken = [];
  for (let count = 0; count < 50; count++) taken.push(uniqueName(character.repeat(MAX_NAME_LENGTH), taken));
  expect(new Set(taken).size).toBe(50);
  expect(Math.max(...taken.map(lengthOf))).toBe(MAX_NAME_LENGTH);
});

test('any text becomes a short, visible name with no direction marks or piles', () => {
  const awkward = fc.constantFrom(
    ...' aع्क\u0316\u0301\u200c\u200d\u202e\u200b\ufe0f\u20e3\u3164\u1100🏽🇧1\udc00',
    FAMILY,
  );
  const unit = fc.oneof(awkward, awkward, fc.string({ unit: 'binary', maxLength: 1 }));
  const property = fc.property(fc.string({ unit, size: 'medium' }), (raw) => {
    const name = cleanName(raw);
    expect(lengthOf(name)).toBeLessThanOrEqual(MAX_NAME_LENGTH);
    expect(name).toMatch(/^[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u);
    expect(name).not.toMatch(/[\p{Bidi_Control}\p{Cc}\p{Cs}]|\p{Mn}{6}|\p{sc=Latn}\p{M}{4}|\s\s|\s$/u);
    expect(uniqueName(name, [name])).not.toBe(name);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
