export { PACKAGE_ROOT } from './package-root.ts';
export { startServer } from './server.ts';
export { SETTINGS, type Setting, type Settings, wholeNumber } from './settings.ts';
