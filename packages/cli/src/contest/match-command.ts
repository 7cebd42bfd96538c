import { closeSync, existsSync, ftruncateSync, openSync, readSync, writeFileSync } from 'node:fs';
import { printable } from '@guncircle/server';
import { TICK_RATE } from '@guncircle/shared';
import { Command } from 'commander';
import { loadStage } from '../sim/stage.ts';
import { printTable } from '../table.ts';
import { entryFor, withOwnNames } from './entry.ts';
import { type MatchFlags, withMatchOptions } from './match-options.ts';
import { playMatch } from './play-match.ts';
import { faultText } from './player.ts';
import { viewerPage } from './viewer-page.ts';

export const matchCommand = (): Command =>
  withMatchOptions(new Command('match'))
    .description('play one match between bots, with no server')
    .argument('<bots...>', 'each is easy, normal or hard, a .js, .mjs, .ts or .py file, or a command line in quotes')
    .option('--mission <id>', 'a mission, in place of a mode and a map')
    .option('--record <file>', 'save a replay; a name that ends in .html gives a page that plays it')
    .action(runMatch);

/** Before the match, so that none is played in vain. A forgotten name after --record must not cost a bot its source. */
function openRecording(path: string): number {
  try {
    const file = openSync(path, existsSync(path) ? 'r+' : 'w+');
    const start = Buffer.alloc(200);
    if (readSync(file, start, 0, start.length, 0) === 0 || /^GCREPLAY|<title>GunCircle replay/.test(start.toString()))
      return file;
  } catch (error) {
    throw new Error(printable(`${path} cannot be written (${(error as NodeJS.ErrnoException).code}).`));
  }
  throw new Error(printable(`${path} is not a replay, so it was not replaced. Give --record another name.`));
}

async function runMatch(
  bots: string[],
  { record, json, seed, ...options }: MatchFlags & { record?: string },
): Promise<void> {
  const entries = withOwnNames(bots.map(entryFor));
  const stage = loadStage(options);
  stage.plan(entries.length, seed);
  const file = record === undefined ? null : openRecording(record);
  const { outcome, replay } = await playMatch(stage, entries, seed, file !== null);
  if (file !== null && replay) {
    ftruncateSync(file);
    writeFileSync(file, /\.html?$/i.test(record as string) ? viewerPage(replay) : replay);
    closeSync(file);
  }
  const { mode, ticks, hash, results } = outcome;
  for (const { name, faultDetails } of results) for (const fault of faultDetails) console.error(faultText(name, fault));
  if (json) return console.log(JSON.stringify(outcome));
  console.log(`${mode}, seed ${seed}, ${Math.round(ticks / TICK_RATE)} s, hash ${hash}`);
  const team = results.some((row) => row.team > 0) ? (['team'] as const) : [];
  printTable(results, ['place', 'name', ...team, 'score', 'kills', 'deaths', 'damage', 'faults']);
  if (record)
    console.log(
      printable(
        `To watch it, ${/\.html?$/i.test(record) ? `open ${record} in a browser` : `drop ${record} on any server's /replay`}.`,
      ),
    );
}
