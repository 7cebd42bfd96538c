import './deck-stats.css';
import { type CrucibleContent, cardCalled, pushOf } from '@guncircle/shared';
import type { JSX } from 'preact';
import { Tooltip } from '../ui/tooltip.tsx';
import { Quadrants, withinReach } from './compass.tsx';
import { DEFENSE, IMPACT } from './terms.ts';

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Where a deck's Memes push, and their mean stats. */
export function DeckStats({ content, cards }: { content: CrucibleContent; cards: string[] }): JSX.Element {
  const memes = cards.flatMap((id) => cardCalled(content, id) ?? []).filter((card) => card.type === 'meme');
  const pushes = memes.map(pushOf);
  const count = (axis: 0 | 1 | 2, sign: number): number => pushes.filter((push) => push[axis] * sign > 0).length;
  const spread = [
    `Memes: ${count(0, -1)} left, ${count(0, 1)} right`,
    `${count(1, 1)} authoritarian, ${count(1, -1)} libertarian`,
    `${count(2, -1)} elitist, ${count(2, 1)} populist`,
  ];
  return (
    <div class="deck-stats">
      <svg viewBox="-9 -9 18 18" role="img" aria-label="Where its Memes push">
        <Quadrants />
        {pushes.map(([x, y], index) => (
          <g key={index}>
            <line x2={withinReach(x)} y2={-withinReach(y)} />
            <circle cx={withinReach(x)} cy={-withinReach(y)} r="0.7" />
          </g>
        ))}
      </svg>
      <dl>
        <div>
          <dt>
            <Tooltip name={IMPACT.name} meaning={`${IMPACT.meaning} This is the mean of the deck’s Memes.`} />
          </dt>
          <dd>{mean(memes.map(({ impact }) => impact)).toFixed(1)}</dd>
        </div>
        <div>
          <dt>
            <Tooltip name={DEFENSE.name} meaning={`${DEFENSE.meaning} This is the mean of the deck’s Memes.`} />
          </dt>
          <dd>{Math.round(mean(memes.map(({ defense }) => defense)))}%</dd>
        </div>
      </dl>
      <ul aria-label="Memes by direction">
        {spread.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
