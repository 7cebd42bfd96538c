import { MAX_NAME_LENGTH } from '@guncircle/shared';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, uniqueName } from './names.ts';

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });
const lengthOf = (name) => [...segmenter.segment(name)].length;
const FAMILY = '👨‍👩‍👧‍👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';

test.each([
  ...'Zoë Nguyễn Дмитрий Αλέξης 李小龙 さくら 김민준 محمد שָׁלוֹם क्षत्रिय தமிழ் น้ำผึ้ง မြန်မာ བསྒྲུབས ሰላም'.split(' '),
  ...['علی\u200cرضا', 'ශ්\u200dරී', 'അവന്\u200d'],
  ...['😀', '👍🏽', '❤️', FAMILY, '👩🏻‍❤️‍💋‍👨🏿', '🏳️‍🌈', '🇧🇷🇯🇵', SCOTLAND, '1️⃣#️⃣', 'Ada 🔥 Bo', FAMILY.repeat(16)],
  ...['<b>Ada</b>', '<script>', '&amp; "x" \'y\'', '__proto__', '$& %s'],
])('%s is kept as it is', (name) => {
  expect(cleanName(name)).toBe(name.normalize('NFC'));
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
  ['piled marks', `x${'\u0316'.repeat(50)}y`, 'x\u0316\u0316\u0316y'],
  ['marks piled between hidden characters', `x${'\u0316\u200b\u0316\u200d'.repeat(20)}`, 'x\u0316\u0316\u0316'],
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
    expect(name).not.toMatch(/[\p{Bidi_Control}\p{Cc}\p{Cs}]|\p{M}{4}|\s\s|\s$/u);
    expect(uniqueName(name, [name])).not.toBe(name);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
