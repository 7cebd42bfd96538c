import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadNameFilter } from './name-filter.ts';
import { isHeldOut, REAL_NAMES } from './real-names.js';

function listOf(text, encoding) {
  const folder = mkdtempSync(join(tmpdir(), 'names-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'names.txt');
  writeFileSync(file, text, encoding);
  return file;
}

test('the built-in list refuses rude names, disguised or not, and passes ordinary ones', () => {
  const allows = loadNameFilter('on');
  expect(['fuck', 'xXFuuuckXx', 'sh1t head', 'ｆｕｃｋ', 'f u c k', 'F.U.C.K', 'mr s_h_1_t'].filter(allows)).toEqual(
    [],
  );
  const ordinary = [
    'Ada',
    'Assassin',
    'Scunthorpe',
    'Cassandra',
    'Hancock',
    'Classic',
    '日本',
    'J. R. R.',
    'Chris Hit',
    'Player',
  ];
  expect(ordinary.filter(allows)).toEqual(ordinary);
  expect(loadNameFilter('off')('fuck')).toBe(true);
});

test('a rude word inside a real name is no reason to refuse it', () => {
  const allows = loadNameFilter('on');
  const reported = 'Anushka Harshit Fukuda Bích Siriporn Analía Arsène Dickinson'.split(' ');
  const written = reported.flatMap((name) => [name, name.toUpperCase(), name.toLowerCase(), `${name} 2`, `${name}99`]);
  expect(written.filter((name) => !allows(name))).toEqual([]);
  const heldOut = REAL_NAMES.filter(isHeldOut);
  expect(heldOut.length).toBeGreaterThan(20_000);
  expect(heldOut.filter((name) => !allows(name)).length).toBeLessThan(heldOut.length / 1000);
});

const RUDE =
  'fuck shit cunt bitch dick cock ass anus anal porn rape nigger faggot slut whore twat wank penis pussy piss retard';

test.each([
  ['plain', (word) => word],
  ['in capitals', (word) => word.toUpperCase()],
  ['with digits for letters', (word) => word.replace(/[aeio]/g, (vowel) => ({ a: 4, e: 3, i: 1, o: 0 })[vowel])],
  ['with Cyrillic letters', (word) => word.replace(/[aeoc]/g, (letter) => 'аеос'['aeoc'.indexOf(letter)])],
  ['with an accent', (word) => word.replace(/[aeiou]/, '$&\u0301').normalize()],
  ['drawn out', (word) => word.replace(/[aeiou]/, '$&$&$&')],
  ['spelt out', (word) => [...word].join('.')],
  ['padded', (word) => `xX${word}Xx`],
  ['numbered', (word) => `mr_${word}69`],
  ['after a word', (word) => `big${word}`],
  ['before a word', (word) => `${word}face`],
])('a rude word is refused %s', (_, disguise) => {
  expect(RUDE.split(' ').map(disguise).filter(loadNameFilter('on'))).toEqual([]);
});

test.each(['utf8', 'utf16le'])("a host's file, as Windows saves it in %s, forbids and allows more", (encoding) => {
  const file = listOf('\ufeffMr Smith\r\n# ada\r\n\r\n  Räuber \r\n.*\r\n+ Dick\r\n', encoding);
  const allows = loadNameFilter(file);
  expect(['mr.sm1th 2', 'RAUBER', 'fuck', 'Dickhead'].filter(allows)).toEqual([]);
  expect(['Ada', 'Smith', 'dick'].filter(allows)).toHaveLength(3);
});

test('a file in an older encoding is refused by line', () => {
  expect(() => loadNameFilter(listOf('Mr Smith\r\nRäuber\r\n', 'latin1'))).toThrow('names.txt:2: is not valid UTF-8');
});
