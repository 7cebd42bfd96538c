import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRules, unpackMeans } from '@guncircle/shared';
import { expect, test } from 'vitest';
import {
  act,
  apply,
  giveXp,
  hitsIn,
  makeWorld,
  ofType,
  place,
  placeZombie,
  run as runTicks,
} from '../../packages/engine/src/test-world.js';
import { loadContent } from '../../packages/server/src/content/load-content.ts';
import { loadPack } from '../../packages/server/src/content/load-pack.ts';
import { packOf } from '../../packages/server/src/content/test-pack.js';
import { runCommand } from '../support/command.js';

const run = (cwd, ...args) => runCommand(args, { cwd }).ended;

test('the worked examples in the guide add a gun, an ability, a boss and a character', async () => {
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

  const rules = createRules(content);
  const world = makeWorld({ rules });
  const ada = place(world, 1000, 1000, { branch: rules.branches.length, gun: rules.guns.length - 1, level: 20 });
  const boss = placeZombie(world, 1400, 1000, rules.zombies.length - 1);
  act(world, ada, { ability: true });
  const causes = hitsIn(act(world, ada, { shooting: true }, 300)).map(({ target, means }) => {
    const { kind, item } = unpackMeans(content, means);
    return `${target === boss ? 'boss' : target.kind}: ${item?.id ?? kind}`;
  });
  expect(causes).toEqual(expect.arrayContaining(['boss: nailgun', 'boss: mortar', 'player: charge']));
});

const RELEASED = ['guns.json', 'branches.json', 'zombies.json'];

test.each([...RELEASED.map((file) => [[file]]), [RELEASED]])(
  'a pack with %s as they were released loads and plays',
  (files) => {
    const read = (file) => readFileSync(new URL(`released-pack/${file}`, import.meta.url));
    const folder = packOf(Object.fromEntries(files.map((file) => [file, read(file)])));
    const rules = createRules(loadContent(folder));
    const world = makeWorld({ size: 1500, rules, zombies: 6, bots: { skill: 'hard', most: 8, fillTo: 8 } });
    for (const player of world.players) giveXp(world, player, 5000);
    for (const [supply] of rules.supplies.entries()) apply(world, { type: 'dropSupply', supply, x: 700, y: 700 });
    const events = runTicks(world, 1800);
    expect(
      ofType(events, 'death').filter(({ gains }) => rules.classes[gains.branch].tier === 3).length,
    ).toBeGreaterThan(2);
  },
);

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
