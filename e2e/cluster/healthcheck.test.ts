import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.js';
import { scratchFolder } from '../support/databases.js';
import { freePort } from './support/programs.js';

const [, script] = /^HEALTHCHECK CMD \["node", "(.+)"\]$/m.exec(readFileSync('deploy/Dockerfile', 'utf8'));

test.each([
  ['PORT', (port) => [[], { PORT: port }]],
  ['GUNCIRCLE_PORT', (port, other) => [[], { GUNCIRCLE_PORT: port, PORT: other, GUNCIRCLE_HOST: '127.0.0.2' }]],
  ['--port', (port, other) => [['serve', '--port', port, '--base-path', '/game'], { GUNCIRCLE_PORT: other }]],
])("the image's health check finds a server whose port is set by %s", async (_, setUp) => {
  const [args, variables] = setUp(String(await freePort()), String(await freePort()));
  const server = runCommand(args, { cwd: scratchFolder(), variables });
  onTestFinished(server.kill);
  const check = () => spawnSync(process.execPath, [script, server.child.pid], { env: variables }).status;
  await server.address();
  expect(check()).toBe(0);
  server.child.kill('SIGTERM');
  await expect.poll(check).toBe(1);
});
