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
