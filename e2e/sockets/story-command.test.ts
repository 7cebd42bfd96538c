import { expect, onTestFinished, test } from 'vitest';
import { runCommand } from '../support/command.js';
import { scratchFolder } from '../support/databases.js';
import { writePack } from '../support/pack.js';

const STORY =
  'Hello\u001b[2J. # Mood: glad\n+ [Left] Left. # speaker:player\n+ [Right] -> spin\n- # give_item:coins\n-> END\n=== spin\n~ temp x = 1\n-> spin';

function story(args, typed = '') {
  const running = runCommand(['story', 'a tale.ink', ...args], {
    cwd: writePack(scratchFolder(), { 'a tale.ink': STORY }),
  });
  onTestFinished(running.kill);
  running.child.stdin.end(typed);
  return running.ended;
}

const rows = ({ stdout }) => stdout.trim().split('\n').map(JSON.parse);
const OPENING = [{ text: 'Hello\u001b[2J.', speaker: 'npc', tags: ['Mood: glad'] }, { choices: ['Left', 'Right'] }];

test('story --json prints an object a line, and stops at a choice with no answer', async () => {
  const [whole, cut] = await Promise.all([story(['--json', '--choices', '1']), story(['--json'], '1\n')]);
  expect(rows(whole)).toEqual([
    ...OPENING,
    { text: 'Left.', speaker: 'player', tags: ['speaker:player'] },
    { text: '', speaker: 'npc', tags: ['give_item:coins'] },
    { end: true },
  ]);
  expect([rows(cut), cut.status, whole.status]).toEqual([OPENING, 0, 0]);
});

test('story asks until it gets a choice, and keeps control characters from the terminal', async () => {
  const { status, stdout } = await story([], '7\n1\n');
  expect(stdout).toMatch(/\[2\] Right\n> Type a number from 1 to 2\.\n> You: Left\..*The end/s);
  expect(stdout).not.toContain('\u001b');
  expect(status).toBe(0);
});

test.each([
  ['2', /a tale\.ink: it loops for ever/],
  ['3', /Answer 1 of --choices is 3/],
  ['left', /numbers from 1/],
])('story --choices %s fails in one line', async (choices, message) => {
  const { status, stderr } = await story(['--json', '--choices', choices]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});

test('story takes items, doors and variables, and says when a gift is not paid again', async () => {
  const ink = `VAR mood = "calm"
    VAR age = 1
    EXTERNAL item_count(id)
    EXTERNAL door_open(id)
    - (top) {mood} {age + 1} {item_count("key")} {door_open("cell")}
    + [Gift] Here. # give_item:key
    - -> top`;
  const run = (...args) => {
    const running = runCommand(['story', 'a.ink', ...args], { cwd: writePack(scratchFolder(), { 'a.ink': ink }) });
    onTestFinished(running.kill);
    running.child.stdin.end();
    return running.ended;
  };
  const given = ['--item', 'Key:2', '--door', 'cell', '--var', 'mood=very cross', '--var', 'age=9', '--choices', '1,1'];
  const [json, plain, wrong] = await Promise.all([run(...given, '--json'), run(...given), run('--var', 'moood=1')]);
  expect(rows(json).filter(({ text }) => text)).toMatchObject([
    { text: 'very cross 10 2 true' },
    { text: 'Here.' },
    {},
    { text: 'Here.', unpaid: ['key'] },
    { text: 'very cross 10 3 true' },
  ]);
  expect(plain.stdout.match(/key was not paid/g)).toHaveLength(1);
  expect([wrong.status, wrong.stderr]).toEqual([1, expect.stringContaining('no variable "moood"')]);
});
