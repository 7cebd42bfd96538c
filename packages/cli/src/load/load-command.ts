import { wholeNumber } from '@guncircle/server';
import { Command } from 'commander';
import { checkedBy } from '../options.ts';
import type { LoadOptions, LoadReport } from './run-load.ts';

const PLAIN_PROGRESS_MS = 2000;

export const loadCommand = (): Command =>
  new Command('load')
    .description('play scripted players against your own server, and report what they measured')
    .option('--url <url>', "the server's address", 'http://127.0.0.1:3000')
    .option('--players <n>', 'how many players', checkedBy(wholeNumber(1, 5000)), 50)
    .option('--seconds <n>', 'how long they play once all have joined', checkedBy(wholeNumber(1, 86_400)), 10)
    .option('--json', 'end with the report as one line of JSON')
    .action(load);

async function load(options: LoadOptions & { json?: boolean }): Promise<void> {
  // Here, so that a server never loads the SDK.
  const { runLoad } = await import('./run-load.ts');
  let printedAt = -Infinity;
  const report = await runLoad(options, (line) => {
    if (process.stderr.isTTY) process.stderr.write(`${line}\x1b[K\r`);
    else if (performance.now() > printedAt + PLAIN_PROGRESS_MS) {
      printedAt = performance.now();
      console.error(line);
    }
  });
  if (process.stderr.isTTY) process.stderr.write('\x1b[K');
  console.log(options.json ? JSON.stringify(report) : describe(report, options));
  if (report.errors === 0) return;
  console.error(`error: ${report.errors} joins or connections failed. The first: ${report.firstError}`);
  process.exitCode = 1;
}

const describe = (report: LoadReport, { players }: LoadOptions): string =>
  Object.entries({
    Joined: `${report.joined} of ${players}`,
    Errors: report.errors,
    'Ticks a second': report.ticksPerSecond,
    'Bytes a second to a player': `${report.meanBytesPerSecond} on average, ${report.peakBytesPerSecond} at most over 5 s`,
    'Others in view': report.meanPlayersInView,
    Ping: `${report.meanPingMs} ms`,
    Shots: report.shots,
    Deaths: report.deaths,
  })
    .map(([label, value]) => `${label.padEnd(28)}${value}`)
    .join('\n');
