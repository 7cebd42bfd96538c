import { atLeast, atMost, percent, quantile, type Row } from '../../report.ts';
import { measureLateHits } from '../cover.ts';
import { type Condition, measureDuels, measureRoaming } from '../lag.ts';

const spreadOf = (degrees: number[]): string =>
  `median ${quantile(degrees, 0.5).toFixed(1)}°, p95 ${quantile(degrees, 0.95).toFixed(1)}°`;

const LAGGY = { roundTrip: 100, jitter: 20 };
const CONDITIONS: Condition[] = [
  { name: '0 ms', network: { roundTrip: 0, jitter: 20 }, compensated: true },
  { name: '100 ms', network: LAGGY, compensated: true },
  { name: '150 ms', network: { roundTrip: 150, jitter: 20 }, compensated: true },
  { name: '250 ms', network: { roundTrip: 250, jitter: 20 }, compensated: true },
  { name: '100 ms with stalls', network: { ...LAGGY, stalls: { every: 5000, length: 300 } }, compensated: true },
];

export async function lag(): Promise<Row[]> {
  const roaming = await measureRoaming(CONDITIONS, 25);
  const duels = await measureDuels([...CONDITIONS, { name: '', network: LAGGY, compensated: false }], 60);
  const uncompensated = duels.at(-1);
  return CONDITIONS.flatMap(({ name, network }, index): Row[] => {
    const [roam, duel] = [roaming[index], duels[index]];
    if (!roam || !duel || !uncompensated) throw new Error('A scenario gave no result.');
    // These targets are set for 100 ms.
    const judged = (row: Row): Row => (network === LAGGY ? row : { what: row.what, measured: row.measured });
    const without = {
      what: `${name}: the same without compensation`,
      measured: percent(uncompensated.counted / uncompensated.seenHits, 1),
    };
    return [
      atLeast(`${name}: shots shown on the next frame`, (100 * roam.shownAtOnce) / roam.clicks, 100, '%'),
      judged(atMost(`${name}: corrections`, roam.corrections, 0)),
      atLeast(
        `${name}: of ${duel.seenHits} hits on the shooter's screen, counted`,
        (100 * duel.counted) / duel.seenHits,
        network.roundTrip > 150 || network.stalls ? 95 : 99,
        '%',
        1,
      ),
      ...(network === LAGGY ? [without] : []),
      { what: `${name}: hits that the victim saw miss`, measured: percent(duel.seenToMiss / duel.hits, 1) },
      { what: `${name}: a hit's drawn path turns by`, measured: spreadOf(duel.bends.map(({ turn }) => turn)) },
      { what: `${name}: it slants from the true path by`, measured: spreadOf(duel.bends.map(({ slant }) => slant)) },
      judged(atMost(`${name}: frames out of data`, (100 * duel.starvedFrames) / duel.frames, 1, '%', 2)),
      {
        what: `${name}: interpolation delay; input queue`,
        measured: `${Math.round(duel.interpolationDelay)} ms; ${Math.round(duel.queueDelay)} ms`,
      },
    ];
  });
}

export const cover = (): Row[] =>
  [[0], [100], [150], [250], [250, 100]].map(([roundTrip = 0, cap]) => {
    const { hits, onServer, onScreen } = measureLateHits({ roundTrip, jitter: 20 }, 300, cap);
    return {
      what: `${roundTrip} ms${cap ? `, rewind capped at ${cap}` : ''}: latest of ${hits} hits after reaching cover`,
      measured: `${Math.round(onServer)} ms on the server, ${Math.round(onScreen)} ms on the victim's screen`,
    };
  });
