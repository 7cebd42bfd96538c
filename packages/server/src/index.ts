export { PACKAGE_ROOT } from './package-root.ts';
export { startServer } from './server.ts';
export { SETTINGS, type Setting, type Settings, wholeNumber } from './settings.ts';
export { backUp } from './storage/backup.ts';
export type { StoragePlace } from './storage/open-storage.ts';
export { restore } from './storage/restore.ts';
