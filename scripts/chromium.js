import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, run, runNode } from './workspace.js';

/** The headless shell has no window to build for each page, and runs the tests in half the time. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

const onPath = () =>
  NAMES.flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );

/** The path of a Chromium: the one in CHROMIUM_PATH, one on PATH, or else one that this installs. */
export async function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);
  const { chromium } = await import('@playwright/test');
  const find = () => onPath() ?? [chromium.executablePath()].find((path) => existsSync(path));
  if (find()) return find();

  console.log('Installing Chromium for the browser tests...');
  // Debian's package brings the libraries that it needs, which Playwright's download does not.
  if (process.getuid?.() === 0 && run('apt-get', ['update', '-qq'])) {
    run('apt-get', ['install', '-y', '-qq', SHELL], { env: { DEBIAN_FRONTEND: 'noninteractive' } });
  }
  if (!find()) runNode('node_modules/@playwright/test/cli.js', ['install', 'chromium', '--no-shell']);
  return find() ?? fail('Chromium could not be installed. Install it, or set CHROMIUM_PATH to one.');
}
