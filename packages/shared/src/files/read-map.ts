import { z } from 'zod';
import { checkMap, type MapProblem } from '../maps/check-map.ts';
import { MAP_FORMAT, MAP_LIMITS, type MapDocument } from '../maps/map-document.ts';
import { tContext } from '../words/index.ts';
import { FileFault } from './file-fault.ts';
import { type FieldPath, parseJson } from './json-document.ts';
import { mapSchema } from './map-schema.ts';
import { schemaFaults, tooManyEntries } from './schema-faults.ts';
import { decodeText } from './text.ts';
import { convertTiled } from './tiled/convert.ts';
import { isTiledJson, readTmj, readTmx } from './tiled/read-tiled.ts';

/** Of a file. Tiled takes many bytes for a layer of tiles, and an editor adds spaces. */
export const MAX_MAP_FILE_BYTES = 8 * 1024 * 1024;
const MAX_TILED_DEPTH = 64;

/** A problem, with its field as the file's writer knows it. */
export interface MapFault extends MapProblem {
  field: string;
  line?: number;
}

export interface ReadMap {
  /** Null if it does not fit the schema. It may still have errors. */
  map: MapDocument | null;
  faults: MapFault[];
}

type Npcs = readonly { id: string }[];

const refused = (path: FieldPath, message: string): ReadMap => ({
  map: null,
  faults: [{ isError: true, path, field: z.core.toDotPath(path), message }],
});

/** Checks any value. The map that it gives has its format, and nothing that the game does not read. */
export function examineMap(value: unknown, npcs: Npcs): ReadMap {
  const written = (value ?? {}) as Record<string, unknown>;
  if (typeof written.format === 'number' && written.format > MAP_FORMAT)
    return refused(
      ['format'],
      tContext('fault, after a field’s name and a colon', 'is {format}, so this map needs a newer GunCircle', {
        format: String(written.format),
      }),
    );
  for (const list of ['obstacles', 'spawns', 'markers'] as const) {
    const entries = written[list];
    if (Array.isArray(entries) && entries.length > MAP_LIMITS[list])
      return refused([list], tooManyEntries(entries.length, MAP_LIMITS[list]));
  }
  const parsed = mapSchema.safeParse(value).data;
  if (!parsed)
    return {
      map: null,
      faults: schemaFaults(mapSchema, value, ({ message }) => message).flatMap(
        ({ path, message }) => refused(path, message).faults,
      ),
    };
  const { $schema: _, ...fields } = parsed;
  const map = { format: MAP_FORMAT, ...fields } as MapDocument;
  return { map, faults: checkMap(map, npcs).map((problem) => ({ ...problem, field: z.core.toDotPath(problem.path) })) };
}

/** Reads one of our maps or one of Tiled's, and tells which by what is in it. Throws a FileFault. */
export function readMap(bytes: Uint8Array, npcs: Npcs): ReadMap {
  if (bytes.length > MAX_MAP_FILE_BYTES)
    throw new FileFault(
      tContext('fault, after a file’s name and a colon', 'is larger than the limit of {megabytes} MB', {
        megabytes: MAX_MAP_FILE_BYTES / 2 ** 20,
      }),
    );
  const text = decodeText(bytes);
  if (!text.trim()) throw new FileFault(tContext('fault, after a file’s name and a colon', 'is empty'));
  const json = text.trimStart().startsWith('<') ? null : parseJson(text, MAX_TILED_DEPTH);
  if (json && !isTiledJson(json.value)) {
    const { map, faults } = examineMap(json.value, npcs);
    const repeated = json.repeatedKeys.flatMap(
      ({ path }) =>
        refused(path, tContext('fault, after a field’s name and a colon', 'this key is given twice')).faults,
    );
    return { map, faults: [...repeated, ...faults].map((fault) => ({ ...fault, line: json.lineOf(fault.path) })) };
  }
  const { document, origins, notes } = convertTiled(json ? readTmj(json.value) : readTmx(text));
  const { map, faults } = examineMap(document, npcs);
  const inTiled = (fault: MapFault): MapFault => {
    const [list = '', index = 0, ...rest] = fault.path;
    const origin = fault.path.length > 1 && origins[list]?.[index as number];
    return origin ? { ...fault, field: [origin, ...rest].join(': ') } : fault;
  };
  return { map, faults: [...faults.map(inTiled), ...notes.map((note) => ({ isError: false, path: [], ...note }))] };
}
