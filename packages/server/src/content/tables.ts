import type { ArenaRules, CrucibleRules } from '@guncircle/shared';
import { decodeText, type FieldPath, parseJson, schemaFaults } from '@guncircle/shared/files';
import { arenaRules, crucibleRules } from '@guncircle/shared/schemas';
import { z } from 'zod';
import type { Faults } from './faults.ts';
import { MAX_JSON_BYTES } from './limits.ts';
import { type PackFolder, readBytes } from './pack-folder.ts';
import { type FileName, fileSchema, type Row, TABLE_NAMES, TABLES, type TableName } from './schemas.ts';

/** One JSON file, as far as it could be read, so that a faulty row neither hides other faults nor causes false ones. */
export interface Table<T> {
  /** The rows that fit the schema. */
  rows: T[];
  /** Whether those are all of them. */
  whole: boolean;
  /** Whether it is the built-in file, under a pack that has none of its own. */
  isBuiltIn: boolean;
  /** Whether any row, even a faulty one, has this value in this field. True of a file that cannot be read. */
  has(value: string, ...field: string[]): boolean;
  /** The file, line and field, for a message. With no row, those of the list. */
  where(row?: T, ...field: FieldPath): string;
}

/** A file of numbers. */
interface Settings<T> {
  /** Null if they are faulty. */
  rules: T | null;
  where(...field: FieldPath): string;
}

export type Tables = { [Name in TableName]: Table<Row<Name>> } & {
  crucible: Settings<CrucibleRules>;
  arena: Settings<ArenaRules>;
};

interface CheckedFile {
  /** What stands under the file's name, faulty or not. */
  written: unknown;
  whole: boolean;
  isBuiltIn: boolean;
  location(path: FieldPath): string;
}

const valueAt = (value: unknown, path: string[]): unknown =>
  path.reduce((holder, key) => (holder as Record<string, unknown> | null | undefined)?.[key], value);

function readFile(folder: PackFolder, name: FileName, faults: Faults): CheckedFile {
  const file = faults.attempt(`${name}.json`, () => folder.find(`${name}.json`));
  const json = file && faults.attempt(file.name, () => parseJson(decodeText(readBytes(file, MAX_JSON_BYTES))));
  if (!file || !json) return { written: undefined, whole: false, isBuiltIn: false, location: () => `${name}.json` };

  const location = (path: FieldPath, line: number = json.lineOf(path)): string =>
    [`${file.name}:${line}`, z.core.toDotPath(path)].filter(Boolean).join(': ');
  for (const { path, line } of json.repeatedKeys) faults.error(location(path, line), 'this key is given twice');
  const found = schemaFaults(fileSchema(name), json.value);
  for (const { path, message } of found) faults.error(location(path), message);
  return {
    written: valueAt(json.value, [name]),
    whole: found.length === 0,
    isBuiltIn: file.isBuiltIn === true,
    location,
  };
}

function readTable(folder: PackFolder, name: TableName, faults: Faults): Table<unknown> {
  const { written, whole, isBuiltIn, location } = readFile(folder, name, faults);
  const parsed: unknown[] = Array.isArray(written)
    ? written.map((row) => TABLES[name].element.safeParse(row).data)
    : [];
  return {
    rows: parsed.filter(Boolean),
    whole,
    isBuiltIn,
    has: (value, ...field) => !Array.isArray(written) || written.some((row) => valueAt(row, field) === value),
    where: (row, ...field) => location(row ? [name, parsed.indexOf(row), ...field] : [name]),
  };
}

function readSettings<T>(folder: PackFolder, name: FileName, schema: z.ZodType<T>, faults: Faults): Settings<T> {
  const { written, location } = readFile(folder, name, faults);
  return { rules: schema.safeParse(written).data ?? null, where: (...field) => location([name, ...field]) };
}

export const readTables = (folder: PackFolder, faults: Faults): Tables =>
  ({
    ...Object.fromEntries(TABLE_NAMES.map((name) => [name, readTable(folder, name, faults)])),
    crucible: readSettings(folder, 'crucible', crucibleRules, faults),
    arena: readSettings(folder, 'arena', arenaRules, faults),
  }) as Tables;
