import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadNameFilter } from './name-filter.ts';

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

test.each(['utf8', 'utf16le'])("a host's file, as Windows saves it in %s, forbids and allows more", (encoding) => {
  const file = listOf('\ufeffMr Smith\r\n# ada\r\n\r\n  Räuber \r\n.*\r\n+ Dick\r\n', encoding);
  const allows = loadNameFilter(file);
  expect(['mr.sm1th 2', 'RAUBER', 'fuck', 'Dickhead'].filter(allows)).toEqual([]);
  expect(['Ada', 'Smith', 'dick'].filter(allows)).toHaveLength(3);
});

test('a file in an older encoding is refused by line', () => {
  expect(() => loadNameFilter(listOf('Mr Smith\r\nRäuber\r\n', 'latin1'))).toThrow('names.txt:2: is not valid UTF-8');
});
