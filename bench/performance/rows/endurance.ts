import { atLeast, atMost, type Row } from '../../report.ts';
import { ABANDONED_JOINS, longestSilence, measureBadInput, slowestRate } from '../bad-input.ts';
import { measureSoak } from '../soak.ts';

const MB = 1e6;

const heapRow = (whose: string, [before, after]: [number, number]): Row =>
  atMost(
    `${whose} heap, ${(before / MB).toFixed(1)} to ${(after / MB).toFixed(1)} MB`,
    100 * Math.abs(after / before - 1),
    5,
    '%',
    1,
  );

export async function soak(): Promise<Row[]> {
  const run = await measureSoak(600);
  return [
    atMost(
      `Ticks in ten minutes, with ${run.joins} joins: ${Math.round(run.ticks).toLocaleString('en')}, off by`,
      100 * Math.abs(run.ticks / 36_000 - 1),
      0.1,
      '%',
      3,
    ),
    heapRow('Server', run.serverHeap),
    heapRow('Browser', run.browserHeap),
    heapRow('Without compiled code, the browser', run.browserData),
    atMost('Server resident memory, most', run.mostResidentBytes / MB, 200, ' MB'),
  ];
}

export async function badInput(): Promise<Row[]> {
  const { phases, scores, tolerated, faults, loggedErrors, drops, before, after } = await measureBadInput();
  for (const line of [...faults.slice(0, 10), ...loggedErrors.slice(0, 10), ...tolerated]) console.error(line);
  const figure = (value: number): string => Math.round(value).toLocaleString('en');
  const allHeard = phases.flatMap(({ heard }) => heard);
  return [
    ...Object.entries(scores).map(([what, { refused, accepted }]) => ({
      what: `Malformed ${what}`,
      measured: `${figure(refused)} refused; ${figure(accepted)} more were not`,
    })),
    ...phases.map(({ name, seconds, cpuSeconds, heard }) => ({
      what: name,
      measured: [
        `${figure(seconds)} s, ${figure(cpuSeconds)} s of CPU`,
        `${slowestRate(heard, 5000).toFixed(1)} ticks a second at worst`,
        `longest silence ${figure(longestSilence(heard))} ms`,
      ].join(', '),
    })),
    atMost(`Floods, deaf clients and ${figure(ABANDONED_JOINS)} abandoned joins: kinds left open`, tolerated.length, 0),
    atMost('Requests with no answer, or a 5xx that is not a stated refusal', faults.length, 0),
    atMost('Errors logged', loggedErrors.length, 0),
    atMost('Ordinary players dropped', drops, 0),
    atLeast("Ticks a second in the ordinary players' room, worst 5 s", slowestRate(allHeard, 5000), 59.5, '', 1),
    { what: 'The same, worst second', measured: slowestRate(allHeard, 1000).toFixed(1) },
    heapRow('Server', [before.heap, after.heap]),
    {
      what: 'Of that, compiled code',
      measured: `${(before.code / MB).toFixed(1)} to ${(after.code / MB).toFixed(1)} MB`,
    },
    atMost('Timers afterwards', after.timers, before.timers),
    atMost('Sockets afterwards', after.sockets, before.sockets),
  ];
}
