import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Faults } from './faults.ts';
import { listIn, type PackFolder } from './pack-folder.ts';
import { TABLE_FILES } from './schemas.ts';

function whyUnread(path: string, storiesToo: boolean): string | null {
  if (/^(maps\/.*\.(json[c5]|txt|xml)|[^/]*\.tm[xj])$/i.test(path))
    return 'the game does not read this file; it reads the .json, .tmx and .tmj files in maps';
  if (/\.ink(\.json|\.txt)?$/i.test(path))
    return storiesToo ? 'no character tells or includes this story, so it was not checked' : null;
  if (/^([^/]*\.po|.*\.po\.txt)$/i.test(path))
    return 'the game does not read this file; it reads the .po files in languages';
  if (/^[^/]*\.json[c5]?(\.txt)?$/i.test(path))
    return `the game does not read this file; it reads ${TABLE_FILES.join(', ')}`;
  return null;
}

/** A misspelt name would leave the built-in file in play without a word. Call it once the pack has been read. */
export function warnOfUnreadFiles({ layers, used }: PackFolder, faults: Faults, storiesToo: boolean): void {
  const above = new Set<string>();
  for (const layer of layers.filter(({ isBuiltIn }) => !isBuiltIn)) {
    for (const path of ['.', 'stories', 'maps', 'languages'].flatMap((folder) => listIn(layer, folder))) {
      const file = join(layer.root, path);
      const why = whyUnread(path, storiesToo);
      if (why && !above.has(path) && !(existsSync(file) && used.has(realpathSync.native(file))))
        faults.warn(layer.prefix + path, why);
      above.add(path);
    }
  }
}
