import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkPath, loadPack } from '../content/load-pack.ts';
import { packOf, packWithZoe, SAVES } from '../content/test-pack.js';
import { coverageOf, updateCatalogue } from './coverage.ts';
import { LineTemplate } from './line-templates.ts';
import { bestTag } from './tags.ts';

const entry = (msgid, msgstr, context) =>
  `${context ? `msgctxt "${context}"\n` : ''}msgid ${JSON.stringify(msgid)}\nmsgstr ${JSON.stringify(msgstr)}\n\n`;
const inDutch = (text, more) => packOf({ 'languages/nl.po': text, ...more });
const catalogueOf = (folders, tag) => loadPack(folders).languages.best([tag]).publicPart().catalogue;

test.each([
  ['de-AT', 'de'],
  ['pt', 'pt-BR'],
  ['pt_PT', 'pt-BR'],
  ['zh-Hans', 'zh-CN'],
  ['zh-HK', 'zh-TW'],
  ['sv,no such thing,,DE', 'de'],
  ['sv', undefined],
])('someone who wants %s gets %s', (wishes, tag) => {
  expect(bestTag(wishes.split(','), ['en', 'de', 'pt-BR', 'zh-CN', 'zh-TW'])).toBe(tag);
});

test('a pack adds a language, and corrects one entry of another', () => {
  const folder = inDutch(entry('Menu', 'Keuzes'), { 'languages/de.po': entry('Menu', 'Karte') });
  expect(catalogueOf(folder, 'nl-BE')).toEqual({ Menu: 'Keuzes' });
  expect(catalogueOf(folder, 'de')).toEqual({ ...catalogueOf([], 'de'), Menu: 'Karte' });
});

test('a pack that rewords the English is read so in every language that it does not translate', () => {
  const folder = inDutch(entry('Menu', 'Haven'), { 'languages/en.po': entry('Menu', 'Harbour') });
  expect(['en', 'de', 'nl'].map((tag) => catalogueOf(folder, tag).Menu)).toEqual(['Harbour', 'Harbour', 'Haven']);
});

test('what is empty or fuzzy is left to English, and no story or answer is public', () => {
  const text = `${entry('A', '')}#, fuzzy\n${entry('B', 'b')}${entry('C', 'c', 'story')}${entry('D', 'd', 'answer')}`;
  expect(catalogueOf(inDutch(text + entry('E', 'e', 'content')), 'nl')).toEqual({ 'content\u0004E': 'e' });
});

test.each([
  ['Hi {name}', 'Hoi {naam}', 'has {naam}, which the English does not'],
  ['Hi {name}', 'Hoi', 'lacks {name}'],
  ['Hi {name}', "Hoi l'{name}", 'lacks {name}; before a { write ’'],
  ['Hi {name}', 'Hoi {name', 'is not a valid ICU message'],
  ['{n, plural, one {# cat} other {# cats}}', '{n, plural, one {# kat}}', 'missing other clause'],
  ['Hi', '<script>alert(1)</script>', 'has <script>, which the English does not'],
  ['Hi {name}', 'Hoi {name, date}', 'takes a value for a date'],
  ['Hi {n}', 'Hoi {n, number, ::currency/NOPE!}', 'is not a valid ICU message'],
  ['Hi {player_name}', 'Hoi {speler}', 'has {speler}', 'story'],
])('%j as %j is a broken placeholder', (english, dutch, message, context) => {
  const { errors } = checkPath(inDutch(entry('A', 'a') + entry(english, dutch, context)));
  expect([...errors]).toEqual([expect.stringMatching(/^languages\/nl\.po:4: the translation of /)]);
  expect([...errors][0]).toContain(message);
});

test.each([
  ['nl.po', 'msgid "A"\nmsgstr "een "a" hier"\n', 'languages/nl.po:2: is not a valid PO file'],
  ['nl.po', Buffer.from(entry('A', 'één'), 'latin1'), 'languages/nl.po:2: is not valid UTF-8'],
  ['nl.po', '#'.repeat(5 * 1024 * 1024), 'is larger than the limit of 4 MB'],
  ['Dutch.po', '', "the file's name must be a language's tag"],
])('the file %s, case %#, is refused', (name, body, message) => {
  expect(() => loadPack(packOf({ [`languages/${name}`]: body }))).toThrow(message);
});

test.each(Object.entries(SAVES))('a catalogue saved with %s reads the same', (_, save) => {
  expect(catalogueOf(inDutch(save(entry('One', 'Één') + entry('Two', 'Twee'))), 'nl')).toEqual({
    One: 'Één',
    Two: 'Twee',
  });
});

describe("a story's lines", () => {
  const linesOf = (story) => loadPack(packWithZoe({}, { 'zoe.ink': story })).characters[0].outline.lines;

  test.each([
    ['VAR a = 1\nI have {a}{a > 1: cats| cat}. # tag:{a}\nBye.', ['I have {a} cats.', 'I have {a} cat.', 'Bye.']],
    ['{&Hi|Hello}, you.{!  Again?}', ['Hi, you. Again?', 'Hello, you. Again?', 'Hi, you.', 'Hello, you.']],
    [
      'Well?\n* "Yes[."]," I say.\n  Good.\n* [No] -> END\n- Done.',
      ['Well?', '"Yes."', '"Yes," I say.', 'Good.', 'No', 'Done.'],
    ],
    ['VAR a = 1\nIt is <>\n{a:\n- 1: one.\n- else: more.\n}\nNext.', ['It is one.', 'It is more.', 'Next.']],
    ['VAR a = 1\nFrom {a} to {a + 1}, and {a}.', ['From {a} to {a2}, and {a}.']],
    [
      'VAR k = "E"\n{go(k, "Talk")} now.\n=== function go(x, y)\n{x == "":Tap {y}|Press {x}}',
      ['Tap Talk now.', 'Press {k} now.', 'E'],
    ],
    ['It is {hue()}.\n=== function hue\n~ return "red"', ['It is {hue}.', 'red']],
  ])('are written out whole: %j', (story, lines) => {
    expect(linesOf(story).toSorted()).toEqual(lines.toSorted());
  });

  test("are translated with their plurals and their values, but never a player's name", () => {
    const text =
      entry(
        '{player_name} has {n} {hue} cats.',
        '{hue}: {n, plural, one {# kat} other {# katten}} van {player_name}',
        'story',
      ) +
      entry('red', 'rood', 'story') +
      entry('The code is {code}.', 'De code is {code}.', 'story');
    const { text: say } = loadPack(inDutch(text)).languages.best(['nl']);
    expect(say('red has 1 red cats.')).toBe('rood: 1 kat van red');
    expect(say('نور has 2 <b> cats.')).toBe('<b>: 2 katten van \u2068نور\u2069');
    expect(say('The code is 4711.')).toBe('De code is 4711.');
    expect(say('Something else.')).toBe('Something else.');
  });

  test('a template gives back whatever was put into it', () => {
    const template = new LineTemplate('Hi {a}. You are {b}!');
    const value = fc.string().filter((text) => !text.includes('. You are '));
    const holds = fc.property(value, fc.string(), (a, b) => {
      expect(template.match(`Hi ${a}. You are ${b}!`)).toEqual({ a, b });
      expect(template.match(`Ho ${a}. You are ${b}!`)).toBeNull();
    });
    fc.assert(holds, { seed: 1 });
  });
});

test('an update adds what is missing, and loses no translation', () => {
  const folder = packOf({ 'guns.json': { change: [{ id: 'pistol', name: 'Pea shooter' }] } });
  const update = (tag) => updateCatalogue(folder, loadPack(folder), tag);
  const covered = () => coverageOf(loadPack(folder)).find(({ tag }) => tag === 'nl').parts.content.translated;
  const { path, empty } = update('nl');
  expect([empty > 2000, covered()]).toEqual([true, 0]);
  writeFileSync(path, readFileSync(path, 'utf8').replace('"Pea shooter"\nmsgstr ""', '"Pea shooter"\nmsgstr "Erwt"'));
  expect([update('nl').empty, covered()]).toEqual([empty - 1, 1]);

  const rename = (name) => writeFileSync(`${folder}/guns.json`, JSON.stringify({ change: [{ id: 'pistol', name }] }));
  rename('Blowpipe');
  expect([update('nl').empty, covered()]).toEqual([empty, 0]);
  rename('Pea shooter');
  expect([update('nl').empty, covered()]).toEqual([empty - 1, 1]);
});

test('an entry that matches no text is a warning, and an update shows a rewording to its translator', () => {
  expect(
    loadPack(packOf({ 'languages/nl.po': entry('Setings', 'Opties') + entry('Pistol', 'Pistool') })).warnings,
  ).toEqual(['languages/nl.po: the game has no text with the msgid and msgctxt given for "Setings", nor for 1 more']);
  const folder = packOf({ 'languages/en.po': entry('Settings', 'Knobs') });
  const { path } = updateCatalogue([folder], loadPack(folder), 'de');
  expect(readFileSync(path, 'utf8')).toContain('#. This pack says: Knobs\nmsgid "Settings"\nmsgstr ""');
});
