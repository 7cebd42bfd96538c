import { atMost, type Row } from '../../report.ts';
import { type Cost, measureCosts, recordOn } from '../cpu.ts';
import { BUSY, TEN_TIMES } from '../loads.ts';
import { builtRelease, CURRENT } from '../release.ts';
import { ratioRow } from './ratio.ts';

/** In seconds of play, the same for every contender. */
const WARM_UP = 30;
const WINDOW = 30;

export async function cpu(): Promise<Row[]> {
  const release = await builtRelease();
  const tape = await recordOn(CURRENT, BUSY, WARM_UP + WINDOW);
  const contenders = [
    { version: release, tape: await recordOn(release, BUSY, WARM_UP + WINDOW) },
    { version: CURRENT, tape },
    { version: CURRENT, tape, rooms: 10 },
    { version: CURRENT, tape: await recordOn(CURRENT, TEN_TIMES, WARM_UP + WINDOW) },
  ];
  const [before, busy, tenRooms, tenTimes] = (await measureCosts(contenders, WARM_UP, WINDOW)) as [
    Cost,
    Cost,
    Cost,
    Cost,
  ];
  return [
    ratioRow('Busy: CPU for a second of play', busy.cpuPerSecond, before.cpuPerSecond, 0.6),
    atMost('Busy: p99 tick', busy.p99Tick, 2, ' ms', 2),
    atMost('Busy: longest tick', busy.longestTick, 10, ' ms', 2),
    atMost('Ten Busy rooms: times the cost', tenRooms.cpuPerSecond / busy.cpuPerSecond, 12, '', 1),
    atMost('Ten times the world: times the cost', tenTimes.cpuPerSecond / busy.cpuPerSecond, 12, '', 1),
  ];
}
