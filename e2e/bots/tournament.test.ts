import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workshop } from './support.js';

const LEAGUE = {
  'bots/easy.bot': '\ufeff# A yardstick\r\neasy\r\n',
  'bots/normal.bot': Buffer.from('\ufeffnormal', 'utf16le'),
  'bots/hard/run.bot': 'hard',
  'bots/still.mjs': 'export default () => ({});',
  'bots/notes.txt': '',
};

test('hard, normal, easy and a bot that stands still come out in that order', async () => {
  const { json, path } = workshop(LEAGUE);
  const { stderr, ...figures } = await json('tournament', 'bots');
  expect(figures.ratings.map(({ name }) => name)).toEqual(['hard', 'normal', 'easy', 'still']);
  expect(stderr).toContain('left out: notes.txt');
  expect(JSON.parse(readFileSync(path('tournament-report/results.json'), 'utf8'))).toEqual(figures);
  const seatsOn = (seed) =>
    figures.matches.filter((it) => it.seed === seed).map(({ results }) => results.find(({ seat }) => seat === 0).name);
  for (const { seed, results } of figures.matches)
    expect(seatsOn(seed).sort()).toEqual(results.map(({ name }) => name).sort());
  const { replay, results } = figures.matches.at(-1);
  expect(results).toMatchObject((await json('replay', `tournament-report/${replay}`)).results);
  expect(readFileSync(path('tournament-report/ratings.csv'), 'utf8')).toContain(
    `\r\n${Object.values(figures.ratings[0]).join()}\r\n`,
  );
});

test('it goes on from where it was stopped, past broken entries, whose names stay text', async () => {
  const { start, json, run, path } = workshop({
    ...LEAGUE,
    'bots/=1+<i>.py': 'print(',
    'bots/two/a.py': '',
    'bots/two/b.py': '',
    'bots/watch.html': 'mine',
  });
  const args = ['tournament', 'bots', '--rounds=1', '--seconds=20'];
  const { child, ended } = start(...args, '--out=a');
  await expect
    .poll(() => existsSync(path('a/progress')) && readdirSync(path('a/progress')).length, {
      timeout: 60_000,
      interval: 5,
    })
    .toBeGreaterThan(3);
  child.kill('SIGKILL');
  await ended;
  const { stderr, ...resumed } = await json(...args, '--out=a');
  expect(stderr).toMatch(/Going on from \d+ of 30 matches/);
  expect(await json(...args, '--out=b')).toMatchObject(resumed);
  expect(resumed.faults.map(({ name, matches }) => [name, matches]).sort()).toEqual([
    ['=1+<i>', 10],
    ['two', 10],
  ]);
  expect(readFileSync(path('a/faults.csv'), 'utf8')).toMatch(/^'=1\+<i>,10,.*SyntaxError/ms);
  expect(readFileSync(path('a/index.html'), 'utf8')).not.toContain('+<i>');
  expect(await run(...args, '--out=bots')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('has other files in it'),
  });
});
