import { cpus } from 'node:os';
import { ROOM_CAPACITY, TICK_RATE } from '@guncircle/shared';
import { atLeast, atMost, percent, printTable, type Row } from '../report.ts';
import { ABANDONED_JOINS, longestSilence, measureBadInput, slowestRate } from './bad-input.ts';
import { measurePage } from './browser.ts';
import { type Capacity, measureCapacity } from './capacity.ts';
import { measureCost } from './cpu.ts';
import { type Condition, measureDuels, measureRoaming } from './lag.ts';
import { BUSY, PILE_UP, TEN_TIMES } from './loads.ts';
import { measureSoak } from './soak.ts';
import { measureTraffic } from './traffic.ts';

const MB = 1e6;
const TARGET_PLAYERS = 250;
const MOST_PLAYERS_TRIED = 2000;

function traffic(): Row[] {
  const busy = measureTraffic(BUSY, 180);
  const pileUp = measureTraffic(PILE_UP, 60);
  return [
    atLeast('Busy: others on screen', busy.inView, 6, '', 1),
    atLeast('Busy: guns fired', busy.gunsFired, 5),
    atMost('Busy: down, mean', busy.down, 1500, ' B/s'),
    atLeast(
      `Busy: times below the baseline of ${Math.round(busy.baseline).toLocaleString('en')} B/s`,
      busy.baseline / busy.down,
      100,
    ),
    atLeast('Busy: fewest updates a second of a player in view', TICK_RATE / busy.longestGapInView, 20),
    atMost('Busy: down, most over 5 s', busy.peakDown, 3999, ' B/s'),
    atLeast('Pile-up: others on screen', pileUp.inView, 20, '', 1),
    { what: 'Pile-up: down, mean', measured: `${Math.round(pileUp.down).toLocaleString('en')} B/s` },
    atMost('Pile-up: down, most over 5 s', pileUp.peakDown, 3999, ' B/s'),
    atLeast('Pile-up: fewest updates a second within 400 units', TICK_RATE / pileUp.longestGapNear, 20),
    atMost('Up, most of any player', Math.max(busy.up, pileUp.up), 1000, ' B/s'),
  ];
}

async function cpu(): Promise<Row[]> {
  const busy = await measureCost(BUSY, 60, 90);
  const tenTimes = await measureCost(TEN_TIMES, 12, 10);
  const tenRooms = await measureCost(BUSY, 12, 10, 10);
  return [
    atMost('Busy: CPU for a second of play', busy.cpuPerSecond, 30, ' ms', 1),
    atMost('Busy: p99 tick', busy.p99Tick, 2, ' ms', 2),
    atMost('Busy: longest tick', busy.longestTick, 10, ' ms', 2),
    atMost('Ten times the world: times the cost', tenTimes.cpuPerSecond / busy.cpuPerSecond, 12, '', 1),
    {
      what: 'Ten separate Busy rooms: times the cost',
      measured: (tenRooms.cpuPerSecond / busy.cpuPerSecond).toFixed(1),
    },
  ];
}

async function capacity(): Promise<Row[]> {
  const holds = ({ load, ticksPerSecond, p99Tick }: Capacity): boolean =>
    load.errors === 0 && ticksPerSecond >= 59.7 && p99Tick <= 10 && load.meanPingMs < 100;
  const rows: Row[] = [];
  async function tryWith(players: number): Promise<boolean> {
    const run = await measureCapacity(players);
    const measured = `${run.ticksPerSecond.toFixed(1)} Hz, p99 tick under ${run.p99Tick} ms, ${percent(run.cpuShare)} of a core, ${Math.round(run.residentBytes / MB)} MB, ${run.load.meanBytesPerSecond} B/s, ping ${run.load.meanPingMs} ms, ${run.load.errors} errors`;
    rows.push({ what: `${players} players`, measured });
    return holds(run);
  }
  async function findMost(): Promise<number> {
    if (!(await tryWith(ROOM_CAPACITY))) return 0;
    let most = TARGET_PLAYERS;
    while (most > ROOM_CAPACITY && !(await tryWith(most))) most -= ROOM_CAPACITY;
    if (most < TARGET_PLAYERS) return most;
    while (most < MOST_PLAYERS_TRIED && (await tryWith(most + ROOM_CAPACITY))) most += ROOM_CAPACITY;
    return most;
  }
  const most = await findMost();
  return [...rows, atLeast('Most players held', most, TARGET_PLAYERS)];
}

const LAGGY = { roundTrip: 100, jitter: 20 };
const CONDITIONS: Condition[] = [
  { name: '0 ms', network: { roundTrip: 0, jitter: 20 }, compensated: true },
  { name: '100 ms', network: LAGGY, compensated: true },
  { name: '250 ms', network: { roundTrip: 250, jitter: 20 }, compensated: true },
  { name: '100 ms with stalls', network: { ...LAGGY, stalls: { every: 5000, length: 300 } }, compensated: true },
];

async function lag(): Promise<Row[]> {
  const roaming = await measureRoaming(CONDITIONS, 25);
  const duels = await measureDuels([...CONDITIONS, { name: '', network: LAGGY, compensated: false }], 60);
  const uncompensated = duels.at(-1);
  return CONDITIONS.flatMap(({ name, network }, index): Row[] => {
    const [roam, duel] = [roaming[index], duels[index]];
    if (!roam || !duel || !uncompensated) throw new Error('A scenario gave no result.');
    // The targets are set for 100 ms.
    const judged = (row: Row): Row => (network === LAGGY ? row : { what: row.what, measured: row.measured });
    const without = {
      what: `${name}: the same without compensation`,
      measured: percent(uncompensated.counted / uncompensated.seenHits, 1),
    };
    return [
      atLeast(`${name}: shots shown on the next frame`, (100 * roam.shownAtOnce) / roam.clicks, 100, '%'),
      judged(atMost(`${name}: corrections`, roam.corrections, 0)),
      judged(
        atLeast(
          `${name}: of ${duel.seenHits} hits on the shooter's screen, counted`,
          (100 * duel.counted) / duel.seenHits,
          95,
          '%',
          1,
        ),
      ),
      ...(network === LAGGY ? [without] : []),
      {
        what: `${name}: hits that the victim saw miss; saw bent`,
        measured: `${percent(duel.seenToMiss / duel.hits, 1)}; ${percent(duel.bent / duel.hits)}`,
      },
      judged(atMost(`${name}: frames out of data`, (100 * duel.starvedFrames) / duel.frames, 1, '%', 2)),
      {
        what: `${name}: interpolation delay; input queue`,
        measured: `${Math.round(duel.interpolationDelay)} ms; ${Math.round(duel.queueDelay)} ms`,
      },
    ];
  });
}

async function browser(): Promise<Row[]> {
  const page = await measurePage();
  return [
    atLeast('Pile-up: others in view of the load', page.load.meanPlayersInView, 20, '', 1),
    { what: 'Pile-up: shots a second', measured: (page.load.shots / page.load.seconds).toFixed(0) },
    atLeast('Pile-up: frames a second', Math.round(page.framesPerSecond), 60),
    { what: 'Pile-up: median script a frame', measured: `${page.medianScript.toFixed(1)} ms` },
    atMost('Pile-up: p95 script a frame', page.p95Script, 4, ' ms', 1),
    { what: "Pile-up: the same on the thread's own clock", measured: `${page.p95ThreadScript.toFixed(1)} ms` },
    atMost('Pile-up: mini-map a frame, script', page.miniMap, 0.5, ' ms', 2),
    atMost('Pile-up: mini-map a frame, with software painting', page.miniMapPainted, 0.5, ' ms', 2),
    atMost('First visit, up to playing', page.firstVisitBytes / 1000, 150, ' KB'),
  ];
}

const heapRow = (whose: string, [before, after]: [number, number]): Row =>
  atMost(
    `${whose} heap, ${(before / MB).toFixed(1)} to ${(after / MB).toFixed(1)} MB`,
    100 * Math.abs(after / before - 1),
    5,
    '%',
    1,
  );

async function soak(): Promise<Row[]> {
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
    atMost('Server resident memory, most', run.mostResidentBytes / MB, 200, ' MB'),
  ];
}

async function badInput(): Promise<Row[]> {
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

const PARTS: Record<string, () => Row[] | Promise<Row[]>> = {
  cpu,
  traffic,
  capacity,
  lag,
  browser,
  soak,
  'bad-input': badInput,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`error: The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
for (const name of wanted) printTable(name, (await PARTS[name]?.()) ?? []);
process.exit();
