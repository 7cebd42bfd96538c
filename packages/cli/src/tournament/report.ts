import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvOf, csvText, printable } from '@guncircle/server';
import { REPLAY_EXTENSION } from '@guncircle/shared/replay';
import { VIEWER_TITLE, viewerPage } from '../contest/viewer-page.ts';
import { reportPage } from './report-page.ts';
import type { Fixture } from './schedule.ts';
import type { PlayedMatch, Standings } from './standings.ts';

const VIEWER = 'watch.html';

/** Only an empty folder, or an earlier report, is written into. */
export function openReport(out: string): void {
  try {
    mkdirSync(out, { recursive: true });
  } catch (error) {
    throw new Error(printable(`${out} cannot be made (${(error as NodeJS.ErrnoException).code}).`));
  }
  const names = readdirSync(out).filter((name) => !name.startsWith('.'));
  const isReport = names.includes(VIEWER) && readFileSync(join(out, VIEWER), 'utf8').includes(VIEWER_TITLE);
  if (names.length > 0 && !isReport)
    throw new Error(printable(`${out} has other files in it. Give --out a new folder.`));
  writeFileSync(join(out, VIEWER), viewerPage());
  for (const folder of ['replays', 'progress']) mkdirSync(join(out, folder), { recursive: true });
}

/** Null if it has yet to be played. */
export function readPlayed(out: string, { key, round }: Fixture): PlayedMatch | null {
  try {
    const outcome = JSON.parse(readFileSync(join(out, 'progress', `${key}.json`), 'utf8'));
    return existsSync(join(out, 'replays', `${key}.js`)) ? { key, round, ...outcome } : null;
  } catch {
    return null;
  }
}

const replayPath = (key: string): string => `replays/${key}${REPLAY_EXTENSION}`;

export function figuresOf({ ratings, headToHead, faults }: Standings, matches: PlayedMatch[]): object {
  return {
    ratings,
    headToHead,
    faults: faults.map(({ match, ...fault }) => ({ ...fault, replay: replayPath(match) })),
    matches: matches.map(({ key, results, ...match }) => ({
      ...match,
      replay: replayPath(key),
      results: results.map(({ faultDetails: _, ...row }) => row),
    })),
  };
}

export function writeReport(out: string, summary: string, standings: Standings, matches: PlayedMatch[]): void {
  const write = (name: string, text: string): void => writeFileSync(join(out, name), text);
  const writeCsv = (name: string, rows: { name: string; [column: string]: unknown }[], columns: string): void =>
    write(
      name,
      csvOf(
        rows.map((row) => ({ ...row, name: csvText(row.name) })),
        columns.split(' '),
      ),
    );
  const { ratings, headToHead, faults } = standings;
  writeCsv(
    'ratings.csv',
    ratings.map((row) => ({ ...row })),
    'rank name rating uncertainty wins draws losses kills deaths faults',
  );
  writeCsv(
    'head-to-head.csv',
    headToHead.map((row) => ({ ...row, against: csvText(row.against) })),
    'name against wins draws losses',
  );
  writeCsv(
    'matches.csv',
    matches.flatMap(({ key, round, seed, results }, index) =>
      results.map((row) => ({ ...row, match: index + 1, round, seed, replay: replayPath(key) })),
    ),
    'match round seed name seat place score kills deaths damage faults replay',
  );
  writeCsv(
    'faults.csv',
    faults.map((row) => ({ ...row, log: csvText(row.log.join('\n')), replay: replayPath(row.match) })),
    'name matches tick cause log replay',
  );
  write('results.json', `${JSON.stringify(figuresOf(standings, matches))}\n`);
  write('index.html', reportPage(summary, standings, matches));

  // A bot's other files may change unseen, so only an unfinished tournament is ever taken up again.
  rmSync(join(out, 'progress'), { recursive: true });
  const keys = new Set(matches.map(({ key }) => key));
  for (const name of readdirSync(join(out, 'replays')))
    if (/^[0-9a-f]{16}\.\w+$/.test(name) && !keys.has(name.slice(0, 16))) rmSync(join(out, 'replays', name));
}
