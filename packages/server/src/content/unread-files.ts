import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Faults } from './faults.ts';
import type { PackFolder } from './pack-folder.ts';
import { TABLE_FILES } from './schemas.ts';

/** A misspelt name would leave the built-in file in play without a word. Call it once the pack has been read. */
export function warnOfUnreadFiles({ root, used }: PackFolder, faults: Faults, storiesToo: boolean): void {
  const unreadIn = (folder: string): string[] =>
    (statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() ? readdirSync(join(root, folder)) : [])
      .filter((name) => !name.startsWith('.'))
      .map((name) => posix.join(folder, name))
      .filter((path) => !existsSync(join(root, path)) || !used.has(realpathSync.native(join(root, path))));

  const known = TABLE_FILES.join(', ');
  for (const path of [...unreadIn('.'), ...unreadIn('stories'), ...unreadIn('maps')]) {
    if (/^(maps\/.*\.(json[c5]|txt|xml)|[^/]*\.tm[xj])$/i.test(path)) {
      faults.warn(path, 'the game does not read this file; it reads the .json, .tmx and .tmj files in maps');
    } else if (/\.ink(\.json|\.txt)?$/i.test(path)) {
      if (storiesToo) faults.warn(path, 'no character tells or includes this story, so it was not checked');
    } else if (/^[^/]*\.json[c5]?(\.txt)?$/i.test(path)) {
      faults.warn(path, `the game does not read this file; it reads ${known}`);
    }
  }
}
