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
