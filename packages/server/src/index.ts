export { copyBuiltInPack } from './content/copy-pack.ts';
export { printable } from './content/faults.ts';
export { checkPath, loadStory } from './content/load-pack.ts';
export { BUILT_IN_FOLDER } from './content/pack-folder.ts';
export { TABLE_FILES } from './content/schemas.ts';
export { type Move, type Step, StoryRunner } from './dialogue/story-runner.ts';
export type { RoomReport } from './http/admin-routes.ts';
export { PACKAGE_ROOT } from './package-root.ts';
export type { RunningServer } from './server.ts';
export { SETTINGS, type Setting, type Settings, wholeNumber } from './settings.ts';
export type { StoragePlace } from './storage/open-storage.ts';

// Colyseus, Express and the database drivers take most of a second to load, and few commands need them.
export const startServer: typeof import('./server.ts').startServer = async (...args) =>
  (await import('./server.ts')).startServer(...args);
export const backUp: typeof import('./storage/backup.ts').backUp = async (...args) =>
  (await import('./storage/backup.ts')).backUp(...args);
export const restore: typeof import('./storage/restore.ts').restore = async (...args) =>
  (await import('./storage/restore.ts')).restore(...args);
