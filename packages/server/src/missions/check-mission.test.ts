import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { copyStarterPack } from '../content/copy-pack.ts';
import { checkPath, loadPack } from '../content/load-pack.ts';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'guncircle-mission-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** What is said of the starter mission, once `change` has had its mission, its map and its stories. */
function faultsAfter(change) {
  const folder = scratch();
  copyStarterPack(folder, 'mission');
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const [file, map] = ['missions.json', 'maps/vault.json'].map((path) => JSON.parse(read(path)));
  const stories = { pip: read('stories/pip.ink'), keypad: read('stories/keypad.ink') };
  change({ ...file.missions[0], mission: file.missions[0], markers: map.markers, stories });
  const texts = {
    'missions.json': JSON.stringify(file),
    'maps/vault.json': JSON.stringify(map),
    'stories/pip.ink': stories.pip,
    'stories/keypad.ink': stories.keypad,
  };
  for (const [path, text] of Object.entries(texts)) writeFileSync(join(folder, path), text);
  const { errors, warnings } = checkPath(folder);
  return [...errors, ...warnings].join('\n');
}

const behindTheDoor = (markers, wanted) =>
  Object.assign(
    markers.find(({ kind, id }) => kind === wanted || id === wanted),
    { x: 900, y: 200 },
  );

test.each([
  [({ objectives }) => objectives.push({ id: 'dance', text: 'Dance' }), 'objectives[4]: nothing completes "dance"'],
  [
    ({ markers }) =>
      markers.splice(
        markers.findIndex(({ item }) => item),
        1,
      ),
    'no pick-up is "battery"',
  ],
  [({ objectives }) => (objectives[0].after = ['open']), 'in a cycle: battery after open after code after battery'],
  [({ objectives }) => (objectives[0].count = 3), 'it takes 3 of "battery", the map has 1'],
  [({ stories }) => (stories.keypad = stories.keypad.replaceAll('+ [', '* [')), 'keypad.ink:7: after an answer tag'],
  [({ stories }) => (stories.keypad = stories.keypad.split('+ [Wrong]')[0]), 'after an answer tag'],
  [
    ({ npcs, stories }) => {
      for (const npc of npcs) Object.assign(npc, { story: 'stories/pip.ink', knot: npc.id });
      stories.pip = `VAR code = 1\nVAR power = false\n=== pip\n~ power = true\nOn. # complete:code\n-> END\n=== keypad\n{power: Yes.} # complete:open # unlock_door:vault\n-> END`;
    },
    'the variable "power" is declared for pip',
  ],
  [({ objectives }) => (objectives[3].reach = 'moon'), 'objectives[3].reach: there is no area on the map "moon"'],
  [({ objectives }) => (objectives[3].survive = 5), 'takes one condition'],
  [({ objectives }) => (objectives[1].after = ['nap']), 'there is no objective "nap"'],
  [
    ({ doors, markers, stories }) => {
      doors[0].key = 'battery';
      behindTheDoor(markers, 'pickup');
      stories.keypad = stories.keypad.replace('# unlock_door:vault', '');
    },
    'doors[0].key: the key "battery" is behind its own door, "vault"',
  ],
  [
    ({ markers }) => behindTheDoor(markers, 'keypad'),
    'no party can get to what completes "open"; nothing that can be reached opens "vault"',
  ],
  [
    ({ mission }) => (mission.variables = {}),
    'the variable "code" is declared for pip (stories/pip.ink) and keypad (stories/keypad.ink), but is not shared',
  ],
  [({ variables }) => (variables.mood = 1), 'variables.mood: no story declares it'],
  [
    ({ stories }) => (stories.pip = stories.pip.replace('take_item:battery', 'give_item:coins')),
    'the mission has no item "coins"',
  ],
  [({ stories }) => (stories.pip += 'x # complete:nap'), 'the mission has no objective "nap"'],
])('a fault of a mission is named: %#', (change, message) => {
  expect(faultsAfter(change)).toContain(message);
});

test('a tag that is worked out in play may complete any objective', () => {
  expect(faultsAfter(({ stories }) => (stories.pip = stories.pip.replace('complete:code', 'complete:{"code"}')))).toBe(
    '',
  );
});

test("a pack goes without a built-in mission that needs zombies which it lacks, and a mission's map is no other mode's", () => {
  const folder = scratch();
  const zombies = loadPack().content.zombies.filter(({ id }) => id === 'shambler');
  writeFileSync(join(folder, 'zombies.json'), JSON.stringify({ zombies }));
  expect([...loadPack(folder).missions.keys()]).toEqual(['clockwork']);
  copyStarterPack(folder, 'mission');
  const { missions, maps } = loadPack(folder);
  expect([[...missions.keys()], maps.has('vault')]).toEqual([['vault'], false]);
});

test('a faulty mission is not blamed on its map', () => {
  expect(faultsAfter(({ mission }) => (mission.minutes = 'five'))).toMatch(/^missions.json:1: [^\n]*minutes[^\n]*$/);
});

test('a server starts with a character who has yet to be placed', () => {
  const folder = scratch();
  copyStarterPack(folder, 'mission');
  const path = join(folder, 'maps/vault.json');
  const map = JSON.parse(readFileSync(path, 'utf8'));
  writeFileSync(path, JSON.stringify({ ...map, markers: map.markers.filter(({ id }) => id !== 'pip') }));
  expect(loadPack(folder).warnings.join()).toContain('nothing completes "code" until pip is placed');
});
