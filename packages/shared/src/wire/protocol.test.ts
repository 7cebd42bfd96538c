import { expect, test } from 'vitest';
import { list, optional } from './layouts.ts';
import { fingerprint } from './protocol.ts';

const LAYOUTS = [
  (wire) => [wire.bits(0, 8), wire.uint(0, 2)],
  (wire) => [wire.bits(0, 9), wire.uint(0, 2)],
  (wire) => [wire.bits(0, 8), wire.uint(0, 3)],
  (wire) => [wire.uint(0, 2), wire.bits(0, 8)],
  (wire) => [wire.bits(0, 8), wire.bits(0, 2)],
  (wire) => [wire.bits(0, 8), wire.uint(0, 2), wire.flag()],
  (wire) => [wire.bits(0, 8)],
];

test.each([
  ['at the top', (layout) => layout],
  ['in an optional part', (layout) => (wire) => optional(wire, undefined, layout)],
  ['in a list', (layout) => (wire) => list(wire, undefined, layout)],
])("the fingerprint changes with a field's width, kind, place or presence %s", (_, wrap) => {
  const prints = () => LAYOUTS.map((layout) => fingerprint([wrap(layout)]));
  expect(new Set(prints()).size).toBe(LAYOUTS.length);
  expect(prints()).toEqual(prints());
});

test.each([
  ['counts', (wire) => wire.uint()],
  ['bits', (wire) => wire.bits(0, 8)],
  ['flags', (wire) => wire.flag()],
])('the fingerprint changes when two %s of one width swap', (kind, read) => {
  const layouts = [(wire) => ({ x: read(wire), y: read(wire) }), (wire) => ({ y: read(wire), x: read(wire) })];
  // Flags are all true, so they are told apart only by the order of their names.
  if (kind !== 'flags') layouts.push((wire) => (([y, x]) => ({ x, y }))([read(wire), read(wire)]));
  expect(new Set(layouts.map((layout) => fingerprint([layout]))).size).toBe(layouts.length);
});
