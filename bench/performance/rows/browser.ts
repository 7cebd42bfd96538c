import { atLeast, atMost, mean, type Row } from '../../report.ts';
import { measurePage, type PageCost } from '../browser.ts';
import { inTurns } from '../release.ts';
import { ratioRow } from './ratio.ts';

export async function browser(): Promise<Row[]> {
  const { current, release } = await inTurns(3, measurePage);
  const meanOf = (read: (run: PageCost) => number, runs: PageCost[] = current): number => mean(runs.map(read));
  const thread = ({ mainThread }: PageCost): number => mainThread;
  const rate = ({ framesPerSecond }: PageCost): number => framesPerSecond;
  return [
    atLeast(
      'Others in view of the load',
      meanOf(({ load }) => load.meanPlayersInView),
      20,
      '',
      1,
    ),
    { what: 'Shots a second', measured: meanOf(({ load }) => load.shots / load.seconds).toFixed(0) },
    ratioRow('Main thread for a frame', meanOf(thread), meanOf(thread, release), 0.6),
    atLeast(`Frames a second, to the release's ${Math.round(meanOf(rate, release))}`, Math.round(meanOf(rate)), 60),
    { what: 'Script a frame, median', measured: `${meanOf(({ medianScript }) => medianScript).toFixed(1)} ms` },
    atMost(
      'Script a frame, p95',
      meanOf(({ p95Script }) => p95Script),
      4,
      ' ms',
      1,
    ),
    atMost(
      'Mini-map a frame, script',
      meanOf(({ miniMap }) => miniMap),
      0.5,
      ' ms',
      2,
    ),
    atMost(
      'Mini-map a frame, with software painting',
      meanOf(({ miniMapPainted }) => miniMapPainted),
      0.5,
      ' ms',
      2,
    ),
    atMost('First visit, up to playing', meanOf(({ firstVisitBytes }) => firstVisitBytes) / 1000, 170, ' KB'),
  ];
}
