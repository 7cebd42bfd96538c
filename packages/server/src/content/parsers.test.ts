import { join } from 'node:path';
import { decodeText, parseJson, plainJson } from '@guncircle/shared/files';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkPath } from './load-pack.ts';
import { packOf, SAVES } from './test-pack.js';

const holds = (property, numRuns = 200) => fc.assert(property, { seed: 1, numRuns });
const soup = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 14 }).map((parts) => parts.join(''));

function expectPlainMessages(path) {
  const { errors, warnings } = checkPath(path);
  for (const message of [...errors, ...warnings]) expect(message).toMatch(/^\P{Cc}*\.(json|ink)\b\P{Cc}+$/u);
}

test('any text reads the same however it was saved', () => {
  const text = fc.array(fc.string({ unit: 'grapheme' })).map((lines) => lines.join('\n'));
  holds(
    fc.property(
      text,
      fc.constantFrom(...Object.values(SAVES)),
      (clean, save) => decodeText(Buffer.from(save(clean))) === clean,
    ),
  );
});

test('comments and trailing commas change no JSON value', () => {
  holds(
    fc.property(fc.jsonValue({ maxDepth: 4 }), (value) => {
      const text = JSON.stringify(value, null, 1).replace(/\n( *[\]}])/g, ', // "end",]\n$1 /* , */');
      expect(JSON.stringify(parseJson(text).value)).toBe(JSON.stringify(value));
      expect(plainJson(text, 16)).toBe(JSON.stringify(value));
    }),
  );
});

test('any content file gets printable messages that name it, and no crash', () => {
  const key = fc.constantFrom('id', 'name', 'story', 'door', 'idle', '__proto__', '\u001b[0m');
  const rows = fc.array(fc.dictionary(key, fc.jsonValue({ maxDepth: 2 })), { maxLength: 3 });
  const file = fc.oneof(
    rows.map((npcs) => ({ npcs })),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    soup('{', '}', '[', ']', '"npcs"', ':', ',', 'null', '"', '/*', '\u009b'),
  );
  holds(
    fc.property(file, (body) => expectPlainMessages(packOf({ 'npcs.json': body }))),
    40,
  );
});

test('so does any story', () => {
  const ink = soup(
    '\n',
    '# ',
    'give_item:',
    'a',
    '{',
    '}',
    '|',
    '[',
    ']',
    '+ ',
    '-> ',
    '=== ',
    '~ ',
    'INCLUDE ',
    '\0',
    '\u001b',
  );
  holds(
    fc.property(ink, (body) => expectPlainMessages(join(packOf({ 'a.ink': body }), 'a.ink'))),
    40,
  );
});

test('bad bytes are refused by line, and a replacement sign that was typed is not', () => {
  const halfAnEmoji = SAVES['UTF-16LE']('one\r\ntwo\r\n\ud83d!');
  expect(() => decodeText(halfAnEmoji)).toThrow(expect.objectContaining({ line: 3 }));
  expect(decodeText(Buffer.from('gl\ufffdtch'))).toBe('gl\ufffdtch');
});
