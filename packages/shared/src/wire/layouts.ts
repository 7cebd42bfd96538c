import { foldSign, type Layout, unfoldSign, type Wire, WireError } from './bits.ts';

/** A signed whole number. Small ones, of either sign, are cheap. */
export const int = (wire: Wire, value: number = 0, order: number = 0): number =>
  unfoldSign(wire.uint(foldSign(value), order));

export function oneOf<T>(wire: Wire, value: T | undefined, options: readonly T[]): T {
  const option =
    options[wire.bits(value === undefined ? 0 : options.indexOf(value), 32 - Math.clz32(options.length - 1))];
  if (option === undefined) throw new WireError('the packet names an option that does not exist');
  return option;
}

export const optional = <T>(wire: Wire, value: T | null | undefined, layout: Layout<T>): T | null =>
  wire.flag(value !== null) ? layout(wire, value ?? undefined) : null;

/** Costs one bit when empty. Every item costs at least a bit, so a false count soon runs out of packet. */
export function list<T>(wire: Wire, values: T[] | undefined, layout: Layout<T>): T[] {
  const count = wire.uint(values?.length);
  const items = values ?? [];
  for (let index = 0; index < count; index++) {
    const item = layout(wire, items[index]);
    if (!values) items.push(item);
  }
  return items;
}

/** A count, or an index, that is usually below 8. */
export const smallNumber: Layout<number> = (wire, value) => wire.uint(value, 3);

/** A player's id. */
export const idLayout: Layout<number> = (wire, value) => wire.uint(value, 6);

const codeUnit: Layout<number> = (wire, value) => wire.uint(value, 7);

/** Costs a byte for each letter of ASCII, and one bit when empty. */
export const text: Layout<string> = (wire, value) =>
  list(
    wire,
    value?.split('').map((unit) => unit.charCodeAt(0)),
    codeUnit,
  )
    .map((code) => String.fromCharCode(code))
    .join('');

/** Looks up something that a packet refers to. */
export function referenced<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new WireError('the packet refers to something unknown');
  return item;
}
