import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { packOf } from '../../packages/server/src/content/test-pack.js';
import { runCommand } from '../support/command.js';

const run = (cwd, ...args) => runCommand(args, { cwd }).ended;

test('the worked example in the guide adds a gun and a character', async () => {
  const cwd = packOf({});
  const folder = join(cwd, 'my-pack');
  expect(await run(cwd, 'init', 'my-pack')).toMatchObject({ status: 0, stderr: '' });

  const guide = readFileSync(new URL('../../docs/modding.md', import.meta.url), 'utf8');
  for (const [, name, language, text] of guide.matchAll(/(?:list in|Save this as) `(.+?)`.*?```(\w+)\n(.*?)```/gs)) {
    const file = join(folder, name);
    writeFileSync(file, language === 'ink' ? text : readFileSync(file, 'utf8').replace(/]\s*}\s*$/, `,${text}]}`));
  }

  const stdout = expect.stringMatching(/my-pack: no errors, no warnings/);
  expect(await run(folder, 'check')).toEqual({ status: 0, stdout, stderr: '' });
  const { content, characters } = loadPack(folder);
  expect([content.guns.at(-1).id, characters.at(-1).door.id]).toEqual(['nailgun', 'shed']);
});

test('init writes nothing where it would replace a file', async () => {
  const cwd = packOf({ 'zombies.json': 'mine' });
  expect(await run(cwd, 'init', '.')).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
  expect(readdirSync(cwd)).toEqual(['zombies.json']);
});

test('check passes a warning, and fails with the errors that stop the server', async () => {
  const cwd = packOf({ 'a.ink': 'Hi. # mood', 'bad/zombies.json': { zombies: [] }, 'bad/stories/alex.ink': '-> x' });
  const [story, pack, server] = await Promise.all([
    run(cwd, 'check', 'a.ink'),
    run(cwd, 'check', 'bad'),
    run(cwd, '--port', '0', '--content', 'bad'),
  ]);
  expect(story).toMatchObject({ status: 0, stderr: expect.stringMatching(/^warning: a\.ink:1: # mood/) });
  expect(pack).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: zombies.*\nerror: stories.*\n$/) });
  expect([server.status, server.stderr.replace('error: ', '')]).toEqual([1, pack.stderr.replaceAll('error: ', '')]);
});
