import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Content, SKIN_SLOTS, skinsFor } from '@guncircle/shared';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../package-root.ts';
import { branchesFile, gunsFile, skinsFile, zombiesFile } from './schemas.ts';

/** Throws an error that names the file and the field of each fault. */
export function loadContent(folder: string = join(PACKAGE_ROOT, 'content')): Content {
  const content = {
    guns: readFile(folder, 'guns.json', gunsFile).guns,
    branches: readFile(folder, 'branches.json', branchesFile).branches,
    zombies: readFile(folder, 'zombies.json', zombiesFile).zombies,
    skins: readFile(folder, 'skins.json', skinsFile).skins,
    npcs: (readFile(folder, 'npcs.json', z.any()).npcs as Content['npcs']).map(
      ({ id, name, role, idle, talk, door }) => ({
        id,
        name,
        role,
        idle,
        talk: talk ?? null,
        door: door ? { id: door.id, name: door.name } : null,
      }),
    ),
    items: readFile(folder, 'items.json', z.any()).items,
  };
  const faults = crossCheck(content);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return content;
}

function readFile<T>(folder: string, file: string, schema: z.ZodType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(readFileSync(join(folder, file))));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
  const result = schema.safeParse(json);
  if (result.success) return result.data;
  throw new Error(
    result.error.issues
      .map(({ path, message }) => [file, z.core.toDotPath(path), message].filter(Boolean).join(': '))
      .join('\n'),
  );
}

function decodeText(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8', { fatal: true }).decode(bytes);
}

function crossCheck(content: Content): string[] {
  const faults: string[] = [];
  for (const [table, rows] of Object.entries(content) as [string, { id: string }[]][]) {
    rows.forEach(({ id }, index) => {
      if (rows.findIndex((row) => row.id === id) < index)
        faults.push(`${table}.json: ${table}[${index}].id: "${id}" is used twice`);
    });
  }
  content.branches.forEach(({ parent, level, unlocks }, index) => {
    const where = `branches.json: branches[${index}]`;
    const parentLevel = parent === null ? 0 : content.branches.find(({ id }) => id === parent)?.level;
    if (parentLevel === undefined) faults.push(`${where}.parent: there is no branch "${parent}"`);
    // Levels that only rise also rule out a cycle.
    else if (parentLevel >= level) faults.push(`${where}.level: must be above the level of its parent "${parent}"`);
    for (const category of unlocks) {
      if (!content.guns.some((gun) => gun.category === category))
        faults.push(`${where}.unlocks: no gun has the category "${category}"`);
    }
  });
  for (const slot of SKIN_SLOTS) {
    if (skinsFor(content.skins, slot)[0]?.price !== 0)
      faults.push(
        `skins.json: skins: the first skin with the slot "${slot}" is the default, and must have a price of 0`,
      );
  }
  return faults;
}
