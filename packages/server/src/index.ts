export { copyStarterPack } from './content/copy-pack.ts';
export { printable } from './content/faults.ts';
export { loadContent } from './content/load-content.ts';
export { checkPath, loadNamedMap, loadPack, loadStory } from './content/load-pack.ts';
export { BUILT_IN_FOLDER } from './content/pack-folder.ts';
export { TABLE_FILES } from './content/schemas.ts';
export { botPlay } from './crucible/bots/levels.ts';
export { choosePlay, LADDER, type Policy, stacksOpenTo } from './crucible/bots/policies.ts';
export { type HeadlinePart, leanOf } from './crucible/headlines.ts';
export { Match } from './crucible/match.ts';
export { transfersIn } from './dialogue/ledger.ts';
export { type Facts, type Move, type Step, StoryRunner } from './dialogue/story-runner.ts';
export { parseTag } from './dialogue/tags.ts';
export { coverageOf, updateCatalogue } from './languages/coverage.ts';
export { tagOf } from './languages/tags.ts';
export { PACKAGE_ROOT } from './package-root.ts';
export { createProfile, setFields } from './profiles/profile-store.ts';
export { spritesIn } from './replays/match-recorder.ts';
export { csvOf, csvText } from './results/csv.ts';
export { startTicker, TICK_BUCKETS } from './rooms/ticker.ts';
export type { RunningServer } from './server.ts';
export { DEFAULT_SETTINGS, SETTINGS, type Setting, type Settings, wholeNumber } from './settings.ts';
export type { StorageLocation } from './storage/open-storage.ts';
export type { Database } from './storage/tables.ts';

// Colyseus, Express and the database drivers take most of a second to load, and few commands need them.
export const startServer: typeof import('./server.ts').startServer = async (...args) =>
  (await import('./server.ts')).startServer(...args);
export const openStorage: typeof import('./storage/open-storage.ts').openStorage = async (...args) =>
  (await import('./storage/open-storage.ts')).openStorage(...args);
export const backUp: typeof import('./storage/backup.ts').backUp = async (...args) =>
  (await import('./storage/backup.ts')).backUp(...args);
export const restore: typeof import('./storage/restore.ts').restore = async (...args) =>
  (await import('./storage/restore.ts')).restore(...args);
