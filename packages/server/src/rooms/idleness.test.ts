import { expect, test } from 'vitest';
import { Idleness } from './idleness.ts';

const idle = (idleness, seconds) => Array.from({ length: seconds }, () => idleness.count(false)).filter(Boolean);

test('the last 30 s are counted down, and any activity starts it all again', () => {
  const idleness = new Idleness(300);
  expect(idle(idleness, 269)).toEqual([]);
  expect(idle(idleness, 2)).toEqual([30, 29].map((seconds) => ({ type: 'idle', seconds })));
  expect([idleness.count(true), idleness.count(true)]).toEqual([{ type: 'clear' }, null]);
  expect(idle(idleness, 299)).toHaveLength(30);
  expect(idleness.isOver).toBe(false);
  idle(idleness, 1);
  expect(idleness.isOver).toBe(true);
});

test('a limit of 0 is none', () => {
  const idleness = new Idleness(0);
  expect([idle(idleness, 10_000), idleness.isOver]).toEqual([[], false]);
});
