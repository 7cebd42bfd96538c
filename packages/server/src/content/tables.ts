import { type FieldPath, schemaFaults } from '@guncircle/shared/files';
import type { z } from 'zod';
import type { Faults } from './faults.ts';
import type { PackFolder } from './pack-folder.ts';
import {
  type Origin,
  originOf,
  type Patched,
  patchList,
  patchObject,
  placeOf,
  readLayers,
  valueAt,
  within,
} from './patches.ts';
import { OBJECTS, type ObjectName, type Row, TABLE_NAMES, TABLES, type TableName } from './schemas.ts';

/** One list, as far as it could be read, so that a faulty row neither hides other faults nor causes false ones. */
export interface Table<T> {
  /** The rows that fit the schema. */
  rows: T[];
  /** Whether those are all of them. */
  whole: boolean;
  /** Whether a row, or one field of it, is the built-in one, under packs that have left it alone. */
  isBuiltIn(row: T, ...field: FieldPath): boolean;
  /** Whether any row, even a faulty one, has this value in this field. True of a file that cannot be read. */
  has(value: string, ...field: string[]): boolean;
  /** The file, line and field, for a message. With no row, those of the list. */
  where(row?: T, ...field: FieldPath): string;
}

/** A file that holds one object. */
interface Settings<T> {
  /** Null if they are faulty. */
  rules: T | null;
  where(...field: FieldPath): string;
}

export type Tables = { [Name in TableName]: Table<Row<Name>> } & {
  [Name in ObjectName]: Settings<z.output<(typeof OBJECTS)[Name]>>;
};

function readTable(folder: PackFolder, name: TableName, faults: Faults): Table<unknown> {
  const unread = { rows: [], whole: false, isBuiltIn: () => false, has: () => true, where: () => `${name}.json` };
  const files = readLayers(folder, name, true, faults);
  if (!files) return unread;
  const base = within(files[0] as Origin, name);
  const list = valueAt(base.json.value, base.path);
  const entries = Array.isArray(list) ? patchList(files, name, faults) : null;
  const top = files.length > 1 ? (files.at(-1) as Origin) : base;
  const originAt = ([index, ...field]: FieldPath): Origin =>
    index === undefined ? top : originOf(entries?.[index as number] as Patched, field);

  const written = entries?.map(({ value }) => value);
  const found = schemaFaults(TABLES[name], written ?? list);
  for (const { path, message } of found) faults.error(placeOf(written ? originAt(path) : base), message);
  if (!written) return unread;
  const parsed: unknown[] = written.map((row) => TABLES[name].element.safeParse(row).data);
  return {
    rows: parsed.filter(Boolean),
    whole: found.length === 0,
    isBuiltIn: (row, ...field) => originAt([parsed.indexOf(row), ...field]).file.isBuiltIn === true,
    has: (value, ...field) => written.some((row) => valueAt(row, field) === value),
    where: (row, ...field) => placeOf(originAt(row ? [parsed.indexOf(row), ...field] : [])),
  };
}

function readSettings(folder: PackFolder, name: ObjectName, faults: Faults): Settings<unknown> {
  const files = readLayers(folder, name, false, faults);
  if (!files) return { rules: null, where: () => `${name}.json` };
  const patched = patchObject(files, name);
  const where = (...field: FieldPath): string => placeOf(originOf(patched, field));
  for (const { path, message } of schemaFaults(OBJECTS[name], patched.value)) faults.error(where(...path), message);
  return { rules: OBJECTS[name].safeParse(patched.value).data ?? null, where };
}

export const readTables = (folder: PackFolder, faults: Faults): Tables =>
  Object.fromEntries([
    ...TABLE_NAMES.map((name) => [name, readTable(folder, name, faults)]),
    ...(Object.keys(OBJECTS) as ObjectName[]).map((name) => [name, readSettings(folder, name, faults)]),
  ]) as Tables;
