import { expect, onTestFinished, test } from 'vitest';
import { signUp } from '../support/api.js';
import { runCommand } from '../support/command.js';
import { ENGINES, emptyPlace } from '../support/databases.js';

/** Makes each thread report Windows on ARM, so that the real driver looks for a binary that it does not have. */
const WINDOWS_ON_ARM = `Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })`;

test.each(ENGINES)('on Windows on ARM, %s works or names the way out', async (engine) => {
  const { data, databaseUrl = '' } = await emptyPlace(engine);
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(WINDOWS_ON_ARM)}`;
  const running = runCommand(['--port', '0'], { cwd: data, variables: { NODE_OPTIONS, DATABASE_URL: databaseUrl } });
  onTestFinished(running.kill);
  if (engine === 'sqlite') {
    const sentence =
      /^error: .*SQLite does not run on this system \(win32 arm64: .*set DATABASE_URL to use PostgreSQL\.\n$/;
    expect(await running.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(sentence) });
  } else {
    const url = await running.address();
    const ada = await signUp(url);
    expect(await ada.call('GET')).toMatchObject({ status: 200 });
  }
});
