import { decodeText, type FieldPath, type JsonDocument, parseJson, schemaFaults } from '@guncircle/shared/files';
import { z } from 'zod';
import type { Faults } from './faults.ts';
import { MAX_JSON_BYTES } from './limits.ts';
import { type PackFile, type PackFolder, readBytes } from './pack-folder.ts';

type Fields = Record<string, unknown>;

/** A place in a JSON file. */
export interface Origin {
  file: PackFile;
  json: JsonDocument;
  path: FieldPath;
}

/** A value as the packs have left it. Its origins are where it was written and then changed, the latest first. */
export interface Patched {
  value: unknown;
  origins: Origin[];
}

const anyFields = z.looseObject({});
const LIST_PATCH = z.object({
  remove: z.array(z.string()).optional(),
  change: z.array(z.looseObject({ id: z.string() })).optional(),
  add: z.array(z.unknown()).optional(),
});
const NO_LIST = z.custom(() => false, 'is for a file that holds a list, and this one takes only "change"').optional();
const OBJECT_PATCH = z.object({ change: anyFields.optional(), add: NO_LIST, remove: NO_LIST });

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const valueAt = (value: unknown, path: FieldPath): unknown =>
  path.reduce((holder, key) => (holder as Fields | null | undefined)?.[key], value);

export const within = (origin: Origin, ...path: FieldPath): Origin => ({ ...origin, path: [...origin.path, ...path] });

/** The file, line and field, for a message. */
export const placeOf = ({ file, json, path }: Origin, line: number = json.lineOf(path)): string =>
  [`${file.name}:${line}`, z.core.toDotPath(path)].filter(Boolean).join(': ');

/** Objects are merged field by field. Anything else, a list too, takes the place of what was there. */
export function merged(base: unknown, change: unknown): unknown {
  if (!isFields(base) || !isFields(change)) return change;
  const changed = Object.entries(change).map(([field, value]) => [field, merged(base[field], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** Where a field was last written. For one that is missing, where the nearest thing that holds it was. */
export function originOf({ origins }: Patched, field: FieldPath): Origin {
  for (let depth = field.length; depth > 0; depth--) {
    const writer = origins.find(
      ({ json, path }) => valueAt(json.value, [...path, ...field.slice(0, depth)]) !== undefined,
    );
    if (writer) return within(writer, ...field);
  }
  return within(origins.at(field.length > 0 ? -1 : 0) as Origin, ...field);
}

/** The files NAME.json that count, the lowest first: the uppermost whole one, and the patches above it. Null if one is faulty. */
export function readLayers(folder: PackFolder, name: string, isList: boolean, faults: Faults): Origin[] | null {
  const files: Origin[] = [];
  for (const layer of folder.layers) {
    const file = faults.attempt(`${layer.prefix}${name}.json`, () => folder.findIn(layer, `${name}.json`));
    if (file === undefined) continue;
    const json = file && faults.attempt(file.name, () => parseJson(decodeText(readBytes(file, MAX_JSON_BYTES))));
    if (!file || !json) return null;
    const top: Origin = { file, json, path: [] };
    for (const { path, line } of json.repeatedKeys)
      faults.error(placeOf(within(top, ...path), line), 'this key is given twice');
    const has = (key: string): boolean => valueAt(json.value, [key]) !== undefined;
    const keys = [name, ...(isList ? Object.keys(LIST_PATCH.shape) : ['change'])];
    const found = schemaFaults(isList ? LIST_PATCH : OBJECT_PATCH, json.value);
    if (found.length === 0 && !keys.some(has))
      found.push({ path: [name], message: `is missing. The file holds ${keys.map((key) => `"${key}"`).join(' or ')}` });
    for (const { path, message } of found) faults.error(placeOf(within(top, ...path)), message);
    if (found.length > 0) return null;
    for (const key of Object.keys(json.value as Fields))
      if (key !== '$schema' && !keys.includes(key))
        faults.warn(placeOf(within(top, key)), `is ignored. The keys here are: ${keys.join(', ')}`);
    files.unshift(top);
    if (has(name)) break;
  }
  return files;
}

export function patchObject(files: Origin[], name: string): Patched {
  const origins = files
    .flatMap((file) => [within(file, name), within(file, 'change')])
    .filter(({ json, path }) => valueAt(json.value, path) !== undefined);
  const value = origins.map(({ json, path }) => valueAt(json.value, path)).reduce(merged);
  return { value, origins: origins.reverse() };
}

/** Each file removes, then changes, then adds. */
export function patchList(files: Origin[], name: string, faults: Faults): Patched[] {
  let rows: Patched[] = [];
  const rowCalled = (id: unknown): Patched | undefined => rows.find(({ value }) => valueAt(value, ['id']) === id);
  for (const file of files) {
    const entriesOf = (key: string): Patched[] =>
      ((valueAt(file.json.value, [key]) ?? []) as unknown[]).map((value, index) => ({
        value,
        origins: [within(file, key, index)],
      }));
    rows.push(...entriesOf(name));
    for (const entry of entriesOf('remove')) {
      const row = rowCalled(entry.value);
      // Another pack may have removed it first.
      if (!row)
        faults.warn(placeOf(originOf(entry, [])), `no ${name}.json beneath this has "${entry.value}" to remove`);
      rows = rows.filter((other) => other !== row);
    }
    for (const entry of entriesOf('change')) {
      const id = valueAt(entry.value, ['id']);
      const row = rowCalled(id);
      if (!row)
        faults.error(placeOf(originOf(entry, ['id'])), `there is no "${id}" to change; a new one goes under "add"`);
      else Object.assign(row, { value: merged(row.value, entry.value), origins: [...entry.origins, ...row.origins] });
    }
    rows.push(...entriesOf('add'));
  }
  return rows;
}
