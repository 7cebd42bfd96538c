import { open } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { printable } from '@guncircle/server';
import { standingsAfter, TICK_RATE } from '@guncircle/shared';
import { MAX_REPLAY_MEGABYTES, type Replay, readReplay } from '@guncircle/shared/replay-file';
import { Command } from 'commander';
import { printTable } from './table.ts';

export const replayCommand = (): Command =>
  new Command('replay')
    .description("print a replay's summary")
    .argument('<file>', 'a replay')
    .option('--json', 'print one line of JSON')
    .action(summarise);

interface Summary {
  mode: string;
  ticks: number;
  isCutShort: boolean;
  results: { name: string; score: number; kills: number; deaths: number }[];
}

function summaryOf(replay: Replay): Summary {
  if (replay.game === 'crucible') {
    const results = standingsAfter(replay.rounds).map(({ faction, points }) => ({
      name: replay.seats[faction].name,
      score: points,
      kills: 0,
      deaths: 0,
    }));
    return { mode: 'crucible', ticks: 0, isCutShort: false, results };
  }
  const { tape, result, isCutShort } = replay;
  // With no result, it is as things last stood.
  const rows =
    result?.rows ??
    tape
      .scenesAt(tape.lastTick)[0]
      .room.scoreboard.map((row) => ({ name: tape.members.get(row.id)?.name ?? '', ...row }))
      .sort((a, b) => b.score - a.score);
  const results = rows.map(({ name, score, kills, deaths }) => ({ name, score, kills, deaths }));
  return { mode: tape.header.mode.id, ticks: tape.lastTick - tape.firstTick, isCutShort, results };
}

async function summarise(path: string, { json }: { json?: boolean }): Promise<void> {
  let summary: Summary;
  try {
    // One byte past the limit is enough for it to be refused.
    summary = summaryOf(
      readReplay(await buffer((await open(path)).createReadStream({ end: MAX_REPLAY_MEGABYTES * 1e6 }))),
    );
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`${printable(path)}: ${code ? `It cannot be read (${code}).` : message}`);
  }
  const { mode, ticks, isCutShort, results } = summary;
  if (isCutShort) console.error('warning: this replay is cut short, so these are the scores where it stops.');
  if (json) return console.log(JSON.stringify(summary));
  console.log(printable(ticks > 0 ? `${mode}, ${Math.round(ticks / TICK_RATE)} s` : mode));
  printTable(results, ['name', 'score', 'kills', 'deaths']);
}
