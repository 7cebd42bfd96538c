import { teamName } from '@guncircle/shared';
import { formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { teamColour } from '../match/teams.tsx';
import type { ReplayPlayer } from './replay-player.ts';

/** Without teams, it shows the best few. */
const COLOURS = ['#ffd54a', '#5dade2', '#ff8a7d', '#7ee8c6', '#c9a7ff'];
const DASHES = ['none', '6 2', '2 2', '8 2 2 2', '4 4'];

/** The score over time, with a line at the present. */
export function ScoreChart({ player }: { player: ReplayPlayer }): JSX.Element | null {
  const { firstTick, lastTick, timeline, members } = player.tape;
  const across = (tick: number): number => (100 * (tick - firstTick)) / (lastTick - firstTick || 1);
  const { most, lines } = useMemo(() => {
    const sides = Array.from(timeline.scores, ([side, series]) => ({ side, series, score: series.at(-1)?.[1] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .slice(0, COLOURS.length);
    const top = Math.max(0, ...sides.map(({ score }) => score));
    return {
      most: top,
      lines: sides.map(({ side, series, score }, index) => ({
        side,
        score,
        name: timeline.hasTeams ? teamName(player.frame.peek().match.sides, side) : members.get(side)?.name,
        style: { stroke: timeline.hasTeams ? teamColour(side) : COLOURS[index], strokeDasharray: DASHES[index] },
        path: `M0 40${series.map(([tick, value]) => `H${across(tick)}V${40 - (39 * value) / (top || 1)}`).join('')}H100`,
      })),
    };
  }, [player]);
  if (most === 0) return null;
  return (
    <figure class="score-chart">
      <svg viewBox="0 0 100 41" preserveAspectRatio="none" role="img" aria-label={t('The score over time')}>
        {lines.map(({ side, path, style }) => (
          <path key={side} d={path} style={style} />
        ))}
        <path class="now" d={`M${across(player.frame.value.tick)} 0V41`} />
      </svg>
      <figcaption>
        {lines.map(({ side, name, score, style }) => (
          <span key={side}>
            <svg viewBox="0 0 20 4" aria-hidden="true">
              <path d="M0 2H20" style={style} />
            </svg>
            <bdi>{name}</bdi> {formatNumber(score)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
