import { ROOM_CAPACITY } from '@guncircle/shared';
import { atLeast, mean, percent, type Row } from '../../report.ts';
import { type Capacity, measureCapacity } from '../capacity.ts';
import { CURRENT, inTurns } from '../release.ts';
import { ratioRow } from './ratio.ts';

const TARGET_PLAYERS = 250;
const MOST_PLAYERS_TRIED = 2000;

export async function server(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const players of [50, 200]) {
    // A process that mostly sleeps varies more.
    const { current, release } = await inTurns(players === ROOM_CAPACITY ? 4 : 2, (version) =>
      measureCapacity(players, version),
    );
    const cpuOf = (runs: Capacity[]): number => 1000 * mean(runs.map(({ cpuShare }) => cpuShare));
    rows.push(ratioRow(`${players} players: CPU for a second`, cpuOf(current), cpuOf(release), 0.75));
    rows.push(
      atLeast(`${players} players: ticks a second`, Math.min(...current.map((run) => run.ticksPerSecond)), 59.7, '', 1),
    );
  }
  return rows;
}

export async function capacity(): Promise<Row[]> {
  const holds = ({ load, ticksPerSecond, p99Tick }: Capacity): boolean =>
    load.errors === 0 && ticksPerSecond >= 59.7 && p99Tick <= 10 && load.meanPingMs < 100;
  const rows: Row[] = [];
  async function tryWith(players: number): Promise<boolean> {
    const run = await measureCapacity(players, CURRENT);
    const measured = `${run.ticksPerSecond.toFixed(1)} Hz, p99 tick under ${run.p99Tick} ms, ${percent(run.cpuShare)} of a core, ${Math.round(run.residentBytes / 1e6)} MB, ${run.load.meanBytesPerSecond} B/s, ping ${run.load.meanPingMs} ms, ${run.load.errors} errors`;
    rows.push({ what: `${players} players`, measured });
    return holds(run);
  }
  async function findMost(): Promise<number> {
    let most = TARGET_PLAYERS;
    while (most > 0 && !(await tryWith(most))) most -= ROOM_CAPACITY;
    if (most < TARGET_PLAYERS) return most;
    while (most < MOST_PLAYERS_TRIED && (await tryWith(most + ROOM_CAPACITY))) most += ROOM_CAPACITY;
    return most;
  }
  const most = await findMost();
  return [...rows, atLeast('Most players held', most, TARGET_PLAYERS)];
}
