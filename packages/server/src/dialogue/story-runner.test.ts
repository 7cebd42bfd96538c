import fc from 'fast-check';
import { Compiler } from 'inkjs/full';
import { expect, test } from 'vitest';
import { isPaid } from './grant-sites.ts';
import { writeInkJson } from './ink-json.ts';
import { StoryRunner } from './story-runner.ts';
import { parseTag } from './tags.ts';
import { extend, MAX_TRANSCRIPT_CHARACTERS, writeOut } from './transcript.ts';

const runnerOf = (source) =>
  new StoryRunner({ file: 'test.ink', json: writeInkJson((writer) => new Compiler(source).Compile().ToJson(writer)) });
const facts = (more = {}) => ({ variables: {}, items: {}, doors: [], ...more });
const open = (runner, from, { knot = null, ...more } = {}) =>
  runner.play(from?.save ?? null, { type: 'open', knot, seed: 1 }, facts(more));
const choose = (runner, from, choice, more) => runner.play(from.save, { type: 'choose', choice }, facts(more));
const texts = ({ lines }) => lines.map(({ text }) => text);

test('each line keeps its own tags as written, and a last tag needs no text', () => {
  const { lines, choices } = open(
    runnerOf('One # Give_Item : coins : 5 # mood:glad\n# speaker:You\nTwo\nThree\n# give_item:medkit\n-> END'),
  );
  expect(lines).toMatchObject([
    { text: 'One', speaker: 'npc', tags: ['Give_Item : coins : 5', 'mood:glad'] },
    { text: 'Two', speaker: 'player', tags: ['speaker:You'] },
    { text: 'Three', speaker: 'npc', tags: [] },
    { text: '', tags: ['give_item:medkit'] },
  ]);
  expect(choices).toEqual([]);
});

test('a tag means the same in any spacing and letter case, and no text makes the parser throw', () => {
  const gap = fc.stringMatching(/^[ \t]{0,3}$/);
  fc.assert(
    fc.property(
      fc.mixedCase(fc.constant('give_item')),
      fc.mixedCase(fc.constant('keycard')),
      gap,
      fc.string(),
      (name, id, space, noise) => {
        expect(parseTag(['', name, ':', id, ':', '3', ''].join(space))).toEqual({
          name: 'give_item',
          id: 'keycard',
          count: 3,
        });
        const command = parseTag(`give_item:${noise}`);
        expect(command.name === 'fault' || (command.count >= 1 && command.id !== '')).toBe(true);
      },
    ),
    { seed: 1 },
  );
  for (const count of ['0', '-1', '1.5', '1e3', '99999', ''])
    expect(parseTag(`take_item:coins:${count}`).name).toBe('fault');
});

test('one runner serves many players, whatever they are called', () => {
  const runner = runnerOf(`VAR player_name = ""
VAR half = 0
EXTERNAL item_count(id)
EXTERNAL door_open(id)
~ half = 2.0
- (top) {player_name} has {item_count("Keycard")} and {item_count("constructor")}, {door_open("lab"): open|shut}, {7 / half}, 1.0
+ [Again] -> top`);
  const ada = { variables: { player_name: 'A, 1.0 #x', player_level: 3 }, items: { keycard: 2 }, doors: ['lab'] };
  const [first, second] = [open(runner, null, ada), open(runner, null, { variables: { player_name: 'Bob' } })];
  expect(choose(runner, first, 0, ada).lines).toMatchObject([
    { text: 'A, 1.0 #x has 2 and 0, open, 3.5, 1.0', tags: [] },
  ]);
  expect(texts(choose(runner, second, 0))).toEqual(['Bob has 0 and 0, shut, 3.5, 1.0']);
});

const HUB = `VAR met = false
-> start
=== start
{met: Back again.|Hello.} # give_item:coins:5
~ met = true
- (hub) Well?
* [Once] Never again. -> hub
+ [Bye] Goodbye. # exit_conversation
  -> hub`;

test('with no knot a story goes on from where it was left, and repeats its last lines without their gifts', () => {
  const runner = runnerOf(HUB);
  const again = open(runner, open(runner, null));
  expect(again).toMatchObject({ lines: [{ text: 'Hello.', tags: [] }, { text: 'Well?' }], choices: ['Once', 'Bye'] });
  const left = choose(runner, again, 1);
  expect([texts(left), left.choices]).toEqual([['Goodbye.'], []]);
  expect(texts(open(runner, left))).toEqual(['Well?']);
});

test.each([
  ['* [Buy # take_item:coins:5] Sold. # give_item:keycard', [['take_item:coins:5', 'give_item:keycard']]],
  ['* [Buy # take_item:coins:{2 + 3}]', [['take_item:coins:5']]],
  ['* [Buy # take_item:coins] Sold. # take_item:coins', [['take_item:coins', 'take_item:coins']]],
  ['* Buy # take_item:coins:5\n  Sold.', [['take_item:coins:5'], []]],
  ['* Buy # give_item:coins [it # take_item:keycard] now.', [['take_item:keycard', 'give_item:coins']]],
  ['* [Go # exit_conversation] Bye.\n  Unsaid.', [['exit_conversation']]],
])('every tag of %j is played once, when it is picked', (choice, tags) => {
  const runner = runnerOf(`Well?\n${choice}\n* [No # give_item:medkit]\n- -> END`);
  const start = open(runner, null);
  expect(start.lines).toMatchObject([{ tags: [] }]);
  expect(choose(runner, start, 0).lines.map((line) => line.tags)).toEqual(tags);
});

test('gifts in the brackets of neighbouring choices are told apart', () => {
  const runner = runnerOf('+ [A # give_item:coins]\n+ [B # give_item:coins]\n+ [C # take_item:coins]\n- -> END');
  const [a, b] = [0, 1].map((choice) => choose(runner, open(runner, null), choice).lines[0].sites[0]);
  expect([isPaid(a, [a.name]), isPaid(b, [a.name])]).toEqual([true, false]);
});

test.each([
  ['a line', 'Sold. # take_item:coins:5'],
  ['a tag', 'Sold.\n# take_item:coins:5'],
  ['nothing', ''],
])('with no knot, choices that wait after %s follow the facts, and nothing happens twice', (_, sale) => {
  const runner = runnerOf(`VAR player_coins = 0
VAR sales = 0
EXTERNAL item_count(id)
- (hub)
+ {player_coins >= 5} [Buy]
  ${sale}
  ~ player_coins -= 5
  ~ sales++
+ {item_count("keycard")} [Show card]
+ [Sales: {sales}]
- -> hub`);
  const having = (player_coins, items = {}) => ({ variables: { player_coins }, items });
  let step = open(runner, null, having(0));
  expect(step.choices).toEqual(['Sales: 0']);
  step = choose(runner, open(runner, step, having(5)), 0, having(5));
  for (const [now, choices] of [
    [having(5), ['Buy', 'Sales: 1']],
    [having(0, { keycard: 1 }), ['Show card', 'Sales: 1']],
    [having(0), ['Sales: 1']],
  ]) {
    step = open(runner, step, now);
    expect(step).toMatchObject({ lines: sale ? [{ text: 'Sold.', tags: [] }] : [], choices });
  }
});

test('a save that has only its waiting choices still offers them', () => {
  const runner = runnerOf(HUB);
  const { hash, ink, recap } = open(runner, null).save;
  const again = open(runner, open(runner, { save: { hash, ink, recap } }));
  expect(texts(choose(runner, again, 0))).toEqual(['Never again. Well?']);
});

test('with a knot every conversation begins there, and remembers', () => {
  const runner = runnerOf(HUB);
  const again = open(runner, choose(runner, open(runner, null, { knot: 'start' }), 0), { knot: 'start' });
  expect([texts(again), again.choices]).toEqual([['Back again.', 'Well?'], ['Bye']]);
});

test('a story that has ended starts again, even when its choices are used up', () => {
  const runner = runnerOf('VAR plays = 0\n-> tale\n=== tale\n~ plays++\nPlay {plays}.\n* [Only once] Done.\n-> END');
  const again = open(runner, choose(runner, open(runner, null), 0));
  expect([texts(again), again.choices]).toEqual([['Play 2.'], ['Only once']]);
});

test('after an edit a save keeps the variables that still fit, restarts, and never runs another choice', () => {
  const variables =
    'VAR trust = 0\nVAR gone = 0\nVAR kind = 0\nVAR next = -> a\nLIST mood = calm, cross\nLIST pets = cat, dog\n';
  const before = runnerOf(
    `${variables}~ trust = 4\n~ gone = 1\n~ kind = 1\n~ next = -> b\n~ mood = cross\n~ pets = dog\n+ [Old] -> a\n=== a\n-> END\n=== b\n-> END`,
  );
  const after = runnerOf(
    'VAR trust = 0\nVAR kind = "new"\nVAR next = -> a\nLIST mood = calm, cross\nLIST pets = (cat)\n{trust} {kind} {mood} {pets}\n+ [New] -> next\n=== a\nAt a.\n-> END',
  );
  const saved = open(before, null);
  expect(() => choose(after, saved, 0)).toThrow('has changed');
  const restarted = open(after, saved);
  expect([texts(restarted), restarted.choices]).toEqual([['4 new cross cat'], ['New']]);
  expect(texts(choose(after, restarted, 0))).toEqual(['At a.']);
});

test.each([
  ['a silent loop', '-> spin\n=== spin\n~ temp x = 1\n-> spin', /loops for ever, near spin/],
  ['a talking loop', '-> spin\n=== spin\nOn and on.\n-> spin', /loops for ever/],
  ['endless recursion', '~ dig()\n=== function dig()\n~ dig()', /loops for ever/],
  ['a flood of text', 'VAR s = "ab"\n- (top)\n~ s = s + s\n{top < 16: -> top}\n{s}\n-> END', /characters/],
  ['a bad sum', 'VAR s = "a"\n{s - 1}\n-> END', /operation/i],
])('%s fails with its cause, and the next player is served', (_, fault, cause) => {
  const runner = runnerOf(`+ [Fine] Fine.\n  -> END\n+ [Faulty]\n-\n${fault}`);
  const start = open(runner, null);
  expect(() => choose(runner, start, 1)).toThrow(cause);
  expect(texts(choose(runner, start, 0))).toEqual(['Fine.']);
});

test('the logic under an exit runs, and that of the next greeting does not', () => {
  const runner = runnerOf(`VAR owed = true
VAR greeted = 0
=== start
~ greeted++
{greeted} {start} {owed}
+ Bye # exit_conversation
  {owed:
    ~ owed = false
  }
  -> start`);
  const left = runner.play(
    open(runner, null, { knot: 'start' }).save,
    { type: 'choose', choice: 0, knot: 'start' },
    facts(),
  );
  expect(texts(open(runner, left, { knot: 'start' }))).toEqual(['2 2 false']);
});

const OLD_GIFT = 'Old. # give_item:coins:500';

test.each([
  ['a gift is added above', `New. # give_item:coins:1\n${OLD_GIFT}`, [false, true]],
  ['the same gift is added above', `New. # give_item:coins:500\n${OLD_GIFT}`, [false, true]],
  ['it is reworded beside a new one', 'New. # give_item:coins:1\nOlder. # give_item:coins:500', [false, true]],
  ['its count changes beside a new one', 'New. # give_item:coins:1\nOld. # give_item:coins:600', [false, true]],
  ['everything about it changes', '-> moved\n=== moved\nOlder. # give_item:coins:7\n-> END', [true]],
  ['it is doubled', `${OLD_GIFT}\n${OLD_GIFT}`, [true, false]],
  ['a computed gift is added', `VAR prize = "coins"\nNew. # give_item:{prize}:50\n${OLD_GIFT}`, [false, true]],
])('a paid gift is known again when %s', (_, edited, expected) => {
  const sitesOf = (source) => open(runnerOf(source), null).lines.map(({ sites }) => sites[0]);
  const paid = sitesOf(OLD_GIFT).map(({ name }) => name);
  expect(sitesOf(edited).map((site) => isPaid(site, paid))).toEqual(expected);
});

test('a transcript has a blank line between turns, no repeats, and a limit', () => {
  const [hello, more, reply] = [
    ['npc', 'Hello.'],
    ['npc', 'Well?'],
    ['player', 'Hi.'],
  ].map(([speaker, text]) => ({ speaker, text }));
  const transcript = extend(extend(extend([], [hello, more]), [hello, more]), [
    reply,
    { speaker: 'npc', text: '' },
    hello,
  ]);
  expect(writeOut(transcript, 'Alex')).toBe('Alex: Hello.\nWell?\n\nYou: Hi.\n\nAlex: Hello.');
  const long = { speaker: 'npc', text: 'x'.repeat(MAX_TRANSCRIPT_CHARACTERS - 12) };
  expect(extend(transcript, [long])).toEqual([hello, long]);
});
