import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createMatch } from '@guncircle/cli';
import { PACKAGE_ROOT } from '@guncircle/server';
import { atLeast, atMost, type Row, timed } from '../../report.ts';

const starter = (file: string): string => join(PACKAGE_ROOT, 'examples/bots', file);
const [JAVASCRIPT, PYTHON] = [starter('javascript/bot.mjs'), starter('python/bot.py')];

/** The whole command's, from its start to its exit. */
const secondsOf = (...args: string[]): number =>
  timed(() =>
    execFileSync(process.execPath, [join(PACKAGE_ROOT, 'bin/guncircle.js'), ...args], { stdio: 'ignore' }),
  )[1] / 1000;

function matchRow(minutes: number): Row {
  const args = ['match', ...Array(4).fill(JAVASCRIPT), `--seconds=${60 * minutes}`];
  const median = [0, 1, 2].map(() => secondsOf(...args)).sort((a, b) => a - b)[1] as number;
  return atLeast(`Four JavaScript bots for ${minutes} minutes`, (60 * minutes) / median, 100, ' times real time');
}

/** Agents that close in and fire, with resets. */
function stepsRow(agents: number, observation: boolean): Row {
  const match = createMatch({ agents, observation, seconds: 60 });
  function play(matches: number): number {
    let count = 0;
    for (let seed = 1; seed <= matches; seed++) {
      for (let steps = match.reset(seed); !match.results; count += agents) {
        steps = match.step(
          steps.map(({ view: { self, players, arenaSize } }) => {
            const { x, y } = players[0] ?? { x: arenaSize / 2, y: arenaSize / 2 };
            const aimAngle = Math.atan2(y - self.y, x - self.x);
            return { aimAngle, moveAngle: aimAngle + 1, isShooting: true };
          }),
        );
      }
    }
    return count;
  }
  play(40);
  const [count, ms] = timed(() => play(80));
  return atLeast(
    `Steps of ${agents} agents${observation ? ', with observations' : ''}`,
    (1000 * count) / ms,
    20_000,
    ' a second',
  );
}

export const bots = (): Row[] => [stepsRow(2, false), stepsRow(2, true), stepsRow(4, true), matchRow(5), matchRow(20)];

export function tournament(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'guncircle-bench-'));
  try {
    for (let index = 0; index < 15; index++) {
      copyFileSync(JAVASCRIPT, join(folder, `js${index}.mjs`));
      copyFileSync(PYTHON, join(folder, `py${index}.py`));
    }
    return [atMost('Thirty bots', secondsOf('tournament', folder, '--out', join(folder, '_report')), 600, ' s')];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
