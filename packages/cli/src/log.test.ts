import fc from 'fast-check';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { readable } from './log.ts';

function logged(write) {
  let text = '';
  write(pino({}, { write: (line) => (text += readable(line)) }));
  return text;
}

test("a line for a terminal has the time, the level and the fields, and none of a player's control characters", () => {
  const text = logged((log) => log.warn({ reason: 'a\u009b2J\nb\u202e' }, 'kicked \u001b[2J\nc'));
  expect(text).toMatch(/^\[\d\d:\d\d:\d\d\] /);
  expect(text.slice(11)).toBe('WARN: kicked \\u001b[2J\\u000ac {"reason":"a\\u009b2J\\nb\\u202e"}\n');
});

test('an error comes with its stack, indented', () => {
  const text = logged((log) => log.error({ err: new Error('boom') }, 'a room failed'));
  expect(text).toMatch(/ERROR: a room failed.*\n +Error: boom\n +at /s);
});

test('no text drives the terminal, or passes for another entry', () => {
  const piece = fc.constantFrom('\n', '\r', '\u001b', '\u009b', '\u2028', '\u202e', '\\', '"', 'n', '"stack": ');
  const harmless = (pieces) => {
    const words = pieces.join('');
    const text = logged((log) => log.error({ reason: words, err: new Error(words) }, words));
    expect(text.replaceAll('\n', '')).toMatch(/^[ -~]+$/);
    expect(text.match(/^\S/gm)).toHaveLength(1);
  };
  fc.assert(fc.property(fc.array(piece), harmless), { seed: 1, numRuns: 200 });
});
