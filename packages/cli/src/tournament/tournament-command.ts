import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { printable, wholeNumber } from '@guncircle/server';
import { PROTOCOL } from '@guncircle/shared';
import progress from 'cli-progress';
import { Command } from 'commander';
import { LATE } from '../contest/bot-process.ts';
import { type MatchFlags, withMatchOptions } from '../contest/match-options.ts';
import { faultText, ProgramPlayer } from '../contest/player.ts';
import { checkedBy } from '../options.ts';
import { Contest } from '../sim/contest.ts';
import { loadStage, type Stage } from '../sim/stage.ts';
import { printTable } from '../table.ts';
import { type Entrant, findEntrants } from './entries.ts';
import { playAll } from './pool.ts';
import { figuresOf, openReport, readPlayed, writeReport } from './report.ts';
import { schedule, usualRounds } from './schedule.ts';
import type { PlayedMatch } from './standings.ts';

const USUAL_SECONDS = 60;
const MOST_MATCHES = 50_000;

export const tournamentCommand = (): Command =>
  withMatchOptions(new Command('tournament'), USUAL_SECONDS)
    .description('play every bot in a folder against every other, and write a report')
    .argument('<dir>', 'a folder of .js, .mjs, .ts, .py and .bot files, or of folders with one')
    .option(
      '--rounds <number>',
      'in each, every pair plays from both sides (default: enough for 30 matches a bot)',
      checkedBy(wholeNumber(1, 1000)),
    )
    .option('--out <dir>', 'where the report goes', 'tournament-report')
    .action(runTournament);

/** A bot that never answers would cost ten seconds in each of its matches, so it is tried once. */
async function withdrawSilent(stage: Stage, entrants: Entrant[], seed: number): Promise<void> {
  const contest = new Contest(
    stage,
    entrants.slice(0, 2).map(({ name }) => ({ name, skill: null })),
    seed,
  );
  const waiting = entrants.filter(({ launch }) => launch).values();
  async function tryEach(): Promise<void> {
    for (const entrant of waiting) {
      const player = new ProgramPlayer(entrant, stage.rules, contest.world.mode.id, String(seed));
      await player.decide(0, contest.viewOf(0));
      await player.process?.close();
      const [fault] = player.faults;
      if (fault?.cause.startsWith(LATE)) Object.assign(entrant, { launch: undefined, withdrawnFor: fault, digest: '' });
    }
  }
  await Promise.all(Array.from({ length: availableParallelism() }, tryEach));
}

async function runTournament(
  folder: string,
  { out, json, seed, rounds: wanted, ...options }: MatchFlags & { out: string; rounds?: number },
): Promise<void> {
  const stage = loadStage(options);
  const plan = stage.plan(2, seed);
  if (plan.mode.sides === 'together')
    throw new Error('A tournament needs a mode in which bots play against each other.');
  const { entrants, skipped } = findEntrants(folder);
  const rounds = wanted ?? usualRounds(entrants.length);
  if (rounds * entrants.length * (entrants.length - 1) > MOST_MATCHES)
    throw new Error(`A tournament has at most ${MOST_MATCHES} matches. Play fewer rounds.`);
  openReport(out);
  if (skipped.length > 0) console.error(printable(`These are not bots, and are left out: ${skipped.join(', ')}`));
  await withdrawSilent(stage, entrants, seed);

  const fixtures = schedule(entrants, rounds, seed, [PROTOCOL, options, plan.map, stage.rules]);
  const unplayed = fixtures.filter((fixture) => !readPlayed(out, fixture));
  const played = fixtures.length - unplayed.length;
  if (played > 0) console.error(`Going on from ${played} of ${fixtures.length} matches.`);
  const bar = new progress.SingleBar({
    format: '{bar} {value} of {total} matches, {eta_formatted} left',
    etaBuffer: 100,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
    linewrap: true,
  });
  bar.start(fixtures.length, played);
  await playAll(unplayed, out, options, () => bar.increment()).finally(() => bar.stop());

  const matches = fixtures.map((fixture) => readPlayed(out, fixture) as PlayedMatch);
  // The ratings' library is slow to load, and no other command should wait for it.
  const { standingsOf } = await import('./standings.ts');
  const standings = standingsOf(
    entrants.map(({ name }) => name),
    matches,
  );
  const where = options.map ?? 'generated maps';
  const summary = `${entrants.length} bots played ${matches.length} matches of ${options.mode} on ${where}, each of up to ${options.seconds} s, from seed ${seed}.`;
  writeReport(out, summary, standings, matches);
  for (const { name } of standings.ratings) {
    const fault = standings.faults.find((it) => it.name === name);
    if (fault) console.error(faultText(name, fault));
  }
  if (json) return console.log(JSON.stringify(figuresOf(standings, matches)));
  printTable(standings.ratings, ['rank', 'name', 'rating', 'uncertainty', 'wins', 'draws', 'losses', 'faults']);
  console.log(printable(`The report is ${join(out, 'index.html')}.`));
}
