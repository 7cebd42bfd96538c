import { pino } from 'pino';
import { expect, test } from 'vitest';
import { readable } from './log.ts';

function logged(write) {
  let text = '';
  write(pino({}, { write: (line) => (text += readable(line)) }));
  return text;
}

test("a line for a terminal has the time, the level and the fields, and none of a player's control characters", () => {
  const text = logged((log) => log.warn({ reason: 'a\u009b2J\nb' }, 'kicked \u001b[2J'));
  expect(text).toMatch(/^\d\d:\d\d:\d\d warn {2}kicked \\u001b\[2J reason="a\\u009b2J\\nb"\n$/);
});

test('an error comes with its stack, indented', () => {
  const text = logged((log) => log.error({ err: new Error('boom') }, 'a room failed'));
  expect(text).toMatch(/error a room failed\n {2}Error: boom\n +at /);
});
