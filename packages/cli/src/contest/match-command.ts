import { accessSync, constants, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '@guncircle/server';
import { TICK_RATE } from '@guncircle/shared';
import { Command } from 'commander';
import { loadStage } from '../sim/stage.ts';
import { printTable } from '../table.ts';
import { entryFor, withOwnNames } from './entry.ts';
import { type MatchFlags, withMatchOptions } from './match-options.ts';
import { playMatch } from './play-match.ts';
import { faultText } from './player.ts';
import { VIEWER_TITLE, viewerPage } from './viewer-page.ts';

export const matchCommand = (): Command =>
  withMatchOptions(new Command('match'))
    .description('play one match between bots, with no server')
    .argument('<bots...>', 'each is easy, normal or hard, a .js, .mjs, .ts or .py file, or a command line in quotes')
    .option('--mission <id>', 'a mission, in place of a mode and a map')
    .option('--record <file>', 'save a replay; a name that ends in .html gives a page that plays it')
    .action(runMatch);

/** Before the match, so that none is played in vain. A forgotten name after --record must not cost a bot its source. */
function checkRecording(path: string): void {
  let start = '';
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    if (existsSync(path) && statSync(path).size > 0) start = readFileSync(path).toString('latin1', 0, 200);
  } catch (error) {
    throw new Error(printable(`${path} cannot be written (${(error as NodeJS.ErrnoException).code}).`));
  }
  if (start && !start.startsWith('GCREPLAY') && !start.includes(VIEWER_TITLE))
    throw new Error(printable(`${path} is not a replay, so it was not replaced. Give --record another name.`));
}

async function runMatch(
  bots: string[],
  { record, json, seed, ...options }: MatchFlags & { record?: string },
): Promise<void> {
  const entries = withOwnNames(bots.map(entryFor));
  const stage = loadStage(options);
  stage.plan(entries.length, seed);
  if (record) checkRecording(record);
  const { outcome, replay } = await playMatch(stage, entries, seed, Boolean(record));
  if (record && replay) writeFileSync(record, /\.html?$/i.test(record) ? viewerPage(replay) : replay);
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
