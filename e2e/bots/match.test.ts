import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { readReplay } from '@guncircle/shared/replay-file';
import { expect, test } from 'vitest';
import { enter, serve } from '../support/server.js';
import { python, workshop } from './support.js';

/** One that has ended, and waits for an absent parent, does not count. */
const isRunning = (pid) =>
  /^[^Z]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', String(pid)])
      .stdout.toString()
      .trim(),
  );

test.each([
  ['javascript', 'mine/bot.mjs'],
  ['typescript', 'mine/bot.ts'],
  ['python', 'python3 mine/bot.py'],
])('the %s starter beats easy, alike each time, and its replay has its lines and its log', async (language, bot) => {
  const { run, json, path } = workshop();
  expect((await run('init', 'mine', '--bot', language)).status).toBe(0);
  const { hash, results, ticks } = await json('match', bot, 'easy', '--seconds=180', '--record=a.gcreplay');
  expect([ticks, results]).toMatchObject([
    10_800,
    [
      { name: 'mine', place: 1, faults: 0 },
      { name: 'easy', place: 2 },
    ],
  ]);
  expect(await json('match', bot, 'easy', '--seconds=180')).toMatchObject({ hash, results });
  expect(results).toMatchObject((await json('replay', 'a.gcreplay')).results);
  const { tape } = readReplay(readFileSync(path('a.gcreplay')));
  expect(tape.timeline.logs).toContainEqual(expect.objectContaining({ player: 1, text: 'becoming a soldier' }));
  expect(Array.from({ length: 100 }, (_, index) => tape.scenesAt(index * 100)[0].sketches[0]?.lines.length)).toContain(
    1,
  );
});

test('a seed gives one hash, on any version of Node', async () => {
  const { json } = workshop();
  const bot = `${process.cwd()}/examples/bots/javascript/bot.mjs`;
  const hashOf = async (seed) =>
    (await json('match', bot, 'hard', bot, 'easy', '--mode=hill', '--seconds=60', `--seed=${seed}`)).hash;
  expect([await hashOf(7), await hashOf(8)]).toMatchSnapshot();
});

const SINNERS = {
  'throws.mjs': [
    'export default () => { console.log("so far"); throw new Error("oops"); }',
    /exited with status 1.*so far.*oops/s,
  ],
  'nan.cjs': ['module.exports = () => ({ moveAngle: 0 / 0 });', /moveAngle.*NaN/],
  'list.py': [python('print(\'{"isShooting": []}\', flush=True)'), /isShooting.*true or false/],
  'forks.py': [python('os.fork() or time.sleep(999); sys.exit(4)'), /exited with status 4/],
  'exits.py': [python('sys.exit(3)'), /exited with status 3/],
  'loops.mjs': ['let n = 0; export default () => { while (++n > 3); }', /late: no answer came in 2 s.*loop/],
  'no-export.js': ['export const act = () => ({});', /default export must be a function/],
  'prints.py': [python('print("hello"); print("{}", flush=True)'), /printed "hello".*stray print/],
  'buffers.py': [python('print("{}")'), /no answer came in 10 s.*flush=True/],
  'floods.py': [python('while True: sys.stdout.write("x" * 999)'), /flooded its output/],
  'twice.py': [python('print("{}\\n{}", flush=True)'), /more lines than it was sent ticks/],
  'shouts.py': [python('print("\\x1b[2J" * 99999, file=sys.stderr); print("{}", flush=True)'), /flooded its log/],
  'typo.py': [python('print(\'{"shoot": true}\', flush=True)'), /ignored.*"shoot".*isShooting/],
  'lingers.py': [
    python('pid = os.fork(); open(f"pid{pid > 0}", "w").write(str(os.getpid())); time.sleep(999)'),
    /late/,
  ],
};

test('each kind of fault is named, the match goes on, and no process is left', async () => {
  const sources = Object.fromEntries(Object.entries(SINNERS).map(([name, [source]]) => [name, source]));
  const { json, path } = workshop({
    ...sources,
    'windows.py': python('sys.stdout.write("{}\\r\\n"); sys.stdout.flush()'),
  });
  const { results, ticks, stderr } = await json(
    'match',
    ...Object.keys(SINNERS),
    'windows.py',
    'no-such-program',
    '--seconds=5',
  );
  const faultOf = (name) =>
    results
      .find((row) => row.name === name)
      .faultDetails.map(({ cause, log }) => [cause, ...log].join('\n'))
      .join();
  for (const [file, [, message]] of Object.entries(SINNERS)) expect.soft(faultOf(file.split('.')[0])).toMatch(message);
  expect(faultOf('no-such-program')).toContain('not found');
  expect(results.find(({ name }) => name === 'typo').faults).toBe(50);
  expect([ticks, faultOf('windows')]).toEqual([300, '']);
  expect(stderr).toContain('fault at 0.3 s: loops was late');
  expect(stderr).not.toContain('\x1b');
  for (const file of ['pidTrue', 'pidFalse']) await expect.poll(() => isRunning(readFileSync(path(file)))).toBe(false);
});

test('a folder is its main file, which may import others, unless that is in doubt', async () => {
  const { json, run } = workshop({
    'ada/bot.ts': "import { a } from './a'; import { b } from './b.js'; export default (): object => ({ a, b }.a);",
    'ada/a.ts': 'export const a: object = {};',
    'ada/b.ts': 'export const b = 1;',
    'bob/bot.js': '',
    'bob/bot.py': '',
  });
  expect((await json('match', 'ada', 'easy', '--seconds=1')).results).toContainEqual(
    expect.objectContaining({ name: 'ada', faults: 0 }),
  );
  expect((await run('match', 'bob', 'easy')).stderr).toContain('could be the bot: bot.js, bot.py');
});

test('a match that is interrupted ends its bots', async () => {
  const { start, path } = workshop({ 'a.py': python('open("pid", "w").write(str(os.getpid())); time.sleep(999)') });
  const { child, ended } = start('match', 'a.py', 'easy');
  await expect.poll(() => existsSync(path('pid')) && readFileSync(path('pid')).length).toBeGreaterThan(0);
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
  await expect.poll(() => isRunning(readFileSync(path('pid')))).toBe(false);
});

test.each([
  [['easy'], 'from 2 to 50 players'],
  [['easy', 'gone.js'], 'gone.js: there is no such file'],
  [['easy', 'hard', '--map=nowhere'], 'neither a file nor a map'],
  [['easy', 'hard', '--map=badlands', '--mode=ctf'], 'needs a map with a flag'],
  [['easy', 'hard', '--record', 'a.py'], 'a.py is not a replay'],
])('match %j is refused', async (args, message) => {
  const { run, path } = workshop({ 'a.py': 'mine' });
  expect(await run('match', ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(readFileSync(path('a.py'), 'utf8')).toBe('mine');
});

test('the same bot joins a live server, marked as a bot, and fights', async () => {
  const server = await serve({ arenaSize: 1000 });
  const ada = await enter(server.url, { name: 'Ada' });
  const { child, ended } = workshop().start(
    'join',
    `${process.cwd()}/examples/bots/python/bot.py`,
    server.url,
    '--name=Py',
  );

  await expect
    .poll(() => ada.connection.roster.members)
    .toMatchObject([{ bot: false }, { name: 'Py', bot: true, isGuest: true }]);
  await expect.poll(() => server.body('Ada').lastAttacker?.name).toBe('Py');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ status: 0, stderr: expect.stringContaining('playing ffa') });
  await expect.poll(() => ada.connection.roster.members).toHaveLength(1);
});
