import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode, encode, WireError } from './bits.ts';
import { int, list, oneOf, optional, smallNumber } from './layouts.ts';

const COLOURS = ['red', 'green', 'blue'];
const colour = (wire, value) => oneOf(wire, value, COLOURS);
const byte = (wire, value) => wire.bits(value, 8);
const field = (layout, values) => values.map((value) => ({ layout, value }));

const anyField = fc.oneof(
  field((wire, value) => wire.flag(value), fc.boolean()),
  field(colour, fc.constantFrom(...COLOURS)),
  field((wire, value) => optional(wire, value, byte), fc.option(fc.nat(255))),
  field((wire, value) => list(wire, value, smallNumber), fc.array(fc.nat(5000))),
  fc.nat(24).chain((width) => field((wire, value) => wire.bits(value, width), fc.nat(2 ** width - 1))),
  fc.nat(12).chain((order) => field((wire, value) => wire.uint(value, order), fc.nat(2 ** 30))),
  fc
    .nat(12)
    .chain((order) => field((wire, value) => int(wire, value, order), fc.integer({ min: -(2 ** 29), max: 2 ** 29 }))),
);

test('any run of fields comes back as it was written', () => {
  const property = fc.property(fc.array(anyField, { size: 'medium' }), (fields) => {
    const all = (wire, values) => fields.map(({ layout }, index) => layout(wire, values?.[index]));
    const values = fields.map(({ value }) => value);
    expect(decode(all, encode(all, values))).toEqual(values);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([-1, 0.5, Number.NaN, Infinity, 2 ** 30 + 1, 2 ** 32])('%d cannot be written', (value) => {
  expect(() => encode(byte, value)).toThrow(WireError);
  expect(() => encode(smallNumber, value)).toThrow(WireError);
});

test('a failed write leaves nothing in the next packet', () => {
  expect(() => encode((wire, values) => list(wire, values, byte), [1, 2, 256])).toThrow(WireError);
  expect(encode(byte, 7)).toEqual(Uint8Array.of(7));
});

test.each([
  ['too short', byte, []],
  ['too long', byte, [1, 2]],
  ['an endless number', smallNumber, Array(20).fill(0)],
  ['an unknown option', colour, [0xc0]],
  ['a false count', (wire) => list(wire, undefined, byte), [...encode((wire) => wire.uint(2 ** 30))]],
])('a packet that is %s is refused', (_, layout, bytes) => {
  expect(() => decode(layout, Uint8Array.from(bytes))).toThrow(WireError);
});
