import { existsSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import type { MapDocument } from '@guncircle/shared';
import { MAX_MAP_FILE_BYTES, readMap } from '@guncircle/shared/files';
import { id as idField } from '@guncircle/shared/schemas';
import type { Faults } from './faults.ts';
import { type PackFile, type PackFolder, readBytes } from './pack-folder.ts';
import { placeOf, readLayers, valueAt, within } from './patches.ts';

export const MAP_FILE = /\.(json|tmx|tmj)$/i;
const MAX_MAPS = 200;

type Npcs = readonly { id: string }[];

export function readMapFile(file: PackFile, npcs: Npcs, faults: Faults): MapDocument | undefined {
  const read = faults.attempt(file.name, () => readMap(readBytes(file, MAX_MAP_FILE_BYTES), npcs));
  for (const { isError, field, line, message } of read?.faults ?? []) {
    const where = [line ? `${file.name}:${line}` : file.name, field].filter(Boolean).join(': ');
    faults[isError ? 'error' : 'warn'](where, message);
  }
  return read?.map ?? undefined;
}

/** Checking a built-in map takes time at every start, and a pack need not have the characters that it places. */
export const readTrustedMap = (file: PackFile): MapDocument => ({
  ...JSON.parse(readBytes(file, MAX_MAP_FILE_BYTES).toString()),
  $schema: undefined,
});

/** One file, anywhere. */
export function readLoneMap(path: string, npcs: Npcs, faults: Faults): MapDocument | undefined {
  if (existsSync(path) && statSync(path).isFile())
    return readMapFile({ path, name: path, realPath: path }, npcs, faults);
  faults.error(path, 'there is no such file');
  return undefined;
}

/** The files in `maps`, by their names, but for those whose real paths are `taken`. A pack's own takes the place of a built-in one of its name, in any format. */
export function readMaps(
  folder: PackFolder,
  npcs: Npcs,
  faults: Faults,
  checksBuiltIn: boolean,
  taken: Set<string>,
): Map<string, MapDocument> {
  const maps = new Map<string, MapDocument>();
  const files = new Map<string, PackFile>();
  const layerOf = ({ name, path }: PackFile): string => name.slice(0, -path.length);
  for (const path of folder.list('maps')) {
    const id = posix.basename(path).replace(MAP_FILE, '').toLowerCase().replaceAll(' ', '-');
    const file = MAP_FILE.test(path) && faults.attempt(path, () => folder.find(path));
    const earlier = files.get(id);
    if (!file || taken.has(file.realPath) || (earlier && layerOf(earlier) !== layerOf(file))) continue;
    if (!idField.safeParse(id).success)
      faults.error(path, "the file's name is the map's id, so it must be up to 32 letters, digits, _ or -");
    else if (earlier) faults.error(path, `has the same id as ${earlier.name}`);
    else files.set(id, file);
  }
  for (const top of readLayers(folder, 'maps', true, faults) ?? []) {
    for (const key of ['maps', 'add', 'change'].filter((it) => valueAt(top.json.value, [it])))
      faults.error(placeOf(within(top, key)), 'this file takes only "remove"; a map is a file in the folder maps');
    for (const [index, id] of ((valueAt(top.json.value, ['remove']) ?? []) as string[]).entries())
      if (!files.delete(id)) faults.warn(placeOf(within(top, 'remove', index)), `there is no "${id}" to remove`);
  }
  if (files.size > MAX_MAPS) faults.error('maps', `has ${files.size} maps, and the limit is ${MAX_MAPS}`);
  for (const [id, file] of [...files].slice(0, MAX_MAPS)) {
    const isTrusted = file.isBuiltIn || (folder.isBuiltIn && !checksBuiltIn);
    const map = isTrusted ? readTrustedMap(file) : readMapFile(file, npcs, faults);
    if (map) maps.set(id, { ...map, name: map.name || id });
  }
  return maps;
}
