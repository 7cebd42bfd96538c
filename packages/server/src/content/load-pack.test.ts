import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Compiler, Story } from 'inkjs/full';
import { expect, test } from 'vitest';
import { parseInkJson } from '../dialogue/ink-json.ts';
import { checkPath, loadPack, loadStory } from './load-pack.ts';
import { BUILT_IN_FOLDER } from './pack-folder.ts';
import { compileOnce } from './story-cache.ts';
import { packOf, packWithZoe, SAVES } from './test-pack.js';

const told = ({ json }) => new Story(parseInkJson(json)).ContinueMaximally();
const toldIn = (folder) => told(loadPack(folder).characters[0].story);
const telling = (ink, files) => packWithZoe({}, { 'zoe.ink': ink, ...files });

function faultsOf(path) {
  const { errors, warnings } = checkPath(path);
  return [...errors, ...[...warnings].map((warning) => `warning: ${warning}`)];
}

const SPRITE = readFileSync(join(BUILT_IN_FOLDER, 'sprites/alex.png'));

function spriteOf(width, height) {
  const png = Buffer.from(SPRITE);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test('the built-in pack has no fault, and a pack may have no characters', () => {
  expect(loadPack().warnings).toEqual([]);
  expect(loadPack(packOf({ 'npcs.json': { npcs: [] } })).characters).toEqual([]);
});

test('a character needs only an id, a name and a story', () => {
  expect(loadPack(packWithZoe()).characters).toMatchObject([{ knot: null, door: null, sprite: expect.any(Buffer) }]);
});

test('a story or sprite replaces the built-in one of that path', () => {
  const sprite = spriteOf(1024, 1024);
  const { characters } = loadPack(
    packOf({ 'stories/alex.ink': '-> start\n=== start\nMine.\n-> END', 'sprites/alex.png': sprite }),
  );
  const alex = characters.find(({ npc }) => npc.id === 'alex');
  expect([told(alex.story), alex.sprite, characters.length]).toEqual(['Mine.\n', sprite, loadPack().characters.length]);
});

test('a file that the game does not read is a warning', () => {
  expect(loadPack(packWithZoe({}, { 'gun.json': {}, 'stories/spare.ink': 'Hi.', 'notes.txt': '' })).warnings).toEqual([
    expect.stringMatching(/^gun\.json: the game does not read this file; it reads guns\.json/),
    expect.stringMatching(/^stories\/spare\.ink: no character tells/),
  ]);
});

test.each(Object.entries(SAVES))('a story and its include saved with %s read the same', (_, save) => {
  const files = { 'b.ink': save('// Note\nDéjà 你好.\n') };
  expect(toldIn(telling(save('INCLUDE b.ink\nVAR n = 2\n{n}\n'), files))).toBe('Déjà 你好.\n2\n');
});

test('paths take spaces, any script, backslashes and either spelling of an accent', () => {
  const files = { 'мои истории/a b.ink': 'INCLUDE ..\\共通\\café.ink', ['共通/café.ink'.normalize('NFD')]: 'Found.' };
  expect(toldIn(packWithZoe({ story: 'мои истории\\a b.ink' }, files))).toBe('Found.\n');
});

test('a story is compiled again only when it or an include changes', () => {
  const compile = (included) => compileOnce('cached.ink', 'INCLUDE other.ink', () => included);
  expect(compile('One.')).toBe(compile('One.'));
  const folder = telling('INCLUDE cached.ink', { 'cached.ink': 'One.' });
  expect(toldIn(folder)).toBe('One.\n');
  writeFileSync(join(folder, 'cached.ink'), 'Two.');
  expect(toldIn(folder)).toBe('Two.\n');
});

test('a compiled story plays and is checked like its source', () => {
  const json = new Compiler('-> a\n=== a\n{7 / 2.5}, 1.0 # give_item:gold\n-> END').Compile().ToJson();
  const edited = `\ufeff// Exported\n${json.replace('2.5', '2.0').replace(/}$/, ',}')}`;
  const folder = packWithZoe({ story: 'zoe.ink.json', knot: 'a' }, { 'zoe.ink.json': edited });
  expect(told(loadStory(join(folder, 'zoe.ink.json')))).toBe('3.5, 1.0\n');
  expect(faultsOf(folder)).toEqual(['zoe.ink.json: knot a: # give_item:gold: there is no item, skin or card "gold"']);
});

test.each([
  ['Hi.\n-> nowhere', "zoe.ink:2: Divert target not found: '-> nowhere'"],
  ['Hi.\n\nSo. # Give Item : GOLD', 'zoe.ink:3: # Give Item : GOLD: there is no item, skin or card "gold"'],
  ['+ [A] B # unlock_door:vault', 'zoe.ink:1: # unlock_door:vault: there is no door "vault"'],
  ['{true: Hi. # give_item:coins:0}', 'zoe.ink:1: # give_item:coins:0: the count must be'],
  ['Hi. # take_item:racer', 'zoe.ink:1: # take_item:racer: a skin cannot be taken'],
  ['Hi. # take_item:coins:5 # give_item:medkit', 'zoe.ink:1: a line cannot take'],
  ['# take_item:keycard\n{true: Hi. # give_item:medkit}', 'zoe.ink:2: a line cannot take'],
  ['Hi.\nEXTERNAL shake(x)', 'zoe.ink:2: EXTERNAL shake: the game has only'],
  ['EXTERNAL door_open()\nHi.', 'zoe.ink:1: EXTERNAL door_open takes one argument'],
  ['Hi.\nVAR\u00a0met = 1', 'zoe.ink:2: has a no-break space'],
  ['INCLUDE ../x.ink', 'zoe.ink:1: INCLUDE ../x.ink: "../x.ink" is outside the content folder'],
  ['INCLUDE C:\\x.ink', 'zoe.ink:1: INCLUDE C:\\x.ink: "C:/x.ink" is an absolute path'],
  ['INCLUDE x.ink', 'zoe.ink:1: INCLUDE x.ink: there is no file "x.ink"'],
  ['INCLUDE back.ink', 'back.ink:1: the includes form a cycle'],
  ['INCLUDE old.ink', 'zoe.ink:1: INCLUDE old.ink: old.ink:1 is not valid UTF-8'],
  ['INCLUDE tag.ink', 'tag.ink:2: # unlock_door: write unlock_door:ID'],
  ['INCLUDE hi.ink\n'.repeat(101), 'zoe.ink:101: INCLUDE hi.ink: the story passes the limit of 100 includes'],
  [`Hi.\nSo.\n${'{true:'.repeat(100)}\nBye.`, 'zoe.ink:3: is nested too deeply'],
  [`Hi.\n{1${' + 1'.repeat(20_000)}}\nBye.`, 'zoe.ink:2: is nested too deeply'],
  [
    'VAR a = ""\n~ a = "b"\n=== start\nHi.\n-> END',
    'zoe.ink:3: the story ends before it says anything; put "-> start"',
  ],
  ['Hi.\n{f()}\n=== function f() \n~ return f()', 'zoe.ink:4: the story loops or calls itself for ever'],
  ['-> a\n=== a\nOn and on. -> a', 'zoe.ink:3: the story loops or calls itself for ever'],
  ['Go. # start_task:orbs:3', 'zoe.ink:1: # start_task:orbs:3: write start_task:KIND:COUNT'],
  ['Go. # start_task:level:46', 'zoe.ink:1: # start_task:level:46: the count must be a whole number from 1 to 45'],
  ['\n', 'zoe.ink: is empty'],
  ['Hi. # mood:\u001b[2J', 'warning: zoe.ink:1: # mood:\\u001b[2J: the game does not know'],
  ['+ [A # take_item:coins] B # give_item:medkit', 'zoe.ink:1: a line cannot take'],
  ['EXTERNAL item_count(id)\n{item_count("gold")}', 'warning: zoe.ink:2: item_count("gold"): there is no item'],
])('faulty story %# gets one message, with its place', (ink, message) => {
  const files = {
    'back.ink': 'INCLUDE ./zoe.ink',
    'old.ink': Buffer.from('Épée', 'latin1'),
    'tag.ink': 'Hi.\nSo. # unlock_door',
    'hi.ink': 'Hi.',
  };
  const used = Object.entries(files).filter(([name]) => ink.includes(name));
  expect(faultsOf(telling(ink, Object.fromEntries(used))).map((fault) => fault.slice(0, message.length))).toEqual([
    message,
  ]);
});

test.each([
  'Pay. # take_item:coins:5\nHere. # give_item:medkit',
  '+ [A # take_item:coins]\n+ [B # give_item:medkit]\n- -> END',
  'Swap. # take_item:medkit # give_item:racer',
  'VAR prize = "coins"\nHere. # give_item:{prize}:2',
  'Number \\# 1\u00a0! // # give_item:gold',
  'EXTERNAL shake(x)\n{shake(1)}\n=== function shake(x)\n~ return x',
])('%j is sound', (ink) => {
  expect(faultsOf(telling(ink))).toEqual([]);
});

test.each([
  [{ knot: 'a.c' }, 'npcs.json:1: npcs[0].knot: there is no knot "a.c" in zoe.ink'],
  [{ story: '../zoe.ink' }, 'npcs.json:1: npcs[0].story: "../zoe.ink" is outside'],
  [{ story: 'npcs.json' }, 'npcs.json: is not a compiled Ink story'],
  [{ sprite: '/two.png' }, 'npcs.json:1: npcs[0].sprite: "/two.png" is an absolute path'],
  [{ sprite: 'zoe.ink' }, 'zoe.ink: is not a PNG'],
  [{ sprite: 'odd.png' }, 'odd.png: is 100 x 64 pixels, and must be made of whole 64 x 64 frames'],
  [{ sprite: 'big.png' }, 'big.png: is 64 x 1088 pixels, and the limit is 1024'],
  [{ sprite: 'cut.png' }, 'cut.png: is a PNG image that has been cut short'],
  [{ sprite: 'two.png', talk: { frames: [1, 2] } }, 'npcs.json:1: npcs[0].talk.frames: there is no frame 2'],
])('a character with %j is refused', (fields, message) => {
  const folder = packWithZoe(
    { knot: 'a.b', ...fields },
    {
      'zoe.ink': '=== a\n= b\nHi.\n-> END',
      'two.png': spriteOf(64, 128),
      'odd.png': spriteOf(100, 64),
      'big.png': spriteOf(64, 1088),
      'cut.png': SPRITE.subarray(0, 50),
    },
  );
  expect(faultsOf(folder)).toEqual([expect.stringContaining(message)]);
});

test('a link cannot lead out of the folder', () => {
  const folder = telling('INCLUDE out/other.ink');
  symlinkSync(packOf({ 'other.ink': 'Not yours.' }), join(folder, 'out'), 'junction');
  expect(() => loadPack(folder)).toThrow('"out/other.ink" is a link that leads outside the content folder');
});

test('a lone story includes from its pack, or else from its own folder, and an unknown id is a warning', () => {
  const files = { 'a/b.ink': 'INCLUDE ../c.ink', 'c.ink': 'Hi. # give_item:gold' };
  const file = join(packWithZoe({}, files), 'a/b.ink');
  expect(told(loadStory(file))).toBe('Hi.\n');
  expect(faultsOf(file)).toEqual(['warning: c.ink:1: # give_item:gold: there is no item, skin or card "gold"']);
  expect(() => loadStory(join(packOf(files), 'a/b.ink'))).toThrow('outside the content folder');
  expect(() => loadStory(`${file}x`)).toThrow('b.inkx: there is no such file');
});

test('a lone story with no first divert is an error, unless its character names a knot', () => {
  const files = { 'zoe.ink': 'INCLUDE lib.ink\n=== a\nHi.\n-> END', 'lib.ink': '=== function f()\n~ return 1' };
  expect(faultsOf(join(packOf(files), 'zoe.ink'))).toEqual([expect.stringMatching(/zoe.ink:2: .* put "-> a"/)]);
  expect(faultsOf(join(packOf(files), 'lib.ink'))).toEqual([]);
  expect(faultsOf(join(packWithZoe({ knot: 'a' }, files), 'zoe.ink'))).toEqual([]);
});

test('a lone story can include a built-in file', () => {
  expect(faultsOf(join(packOf({ 'a.ink': 'INCLUDE player.ink\nHi.' }), 'a.ink'))).toEqual([]);
});
