import './deck-stats.css';
import { type CrucibleContent, cardCalled, pushOf } from '@guncircle/shared';
import { formatFixed, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Tooltip } from '../ui/tooltip.tsx';
import { Quadrants, withinReach } from './compass.tsx';
import { DEFENSE, IMPACT, inPercent } from './terms.ts';

const MEAN_NOTE = t('This is the mean of the deck’s Memes.');

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Where a deck's Memes push, and their mean stats. */
export function DeckStats({ content, cards }: { content: CrucibleContent; cards: string[] }): JSX.Element {
  const memes = cards.flatMap((id) => cardCalled(content, id) ?? []).filter((card) => card.type === 'meme');
  const pushes = memes.map(pushOf);
  const count = (axis: 0 | 1 | 2, sign: number): number => pushes.filter((push) => push[axis] * sign > 0).length;
  const spread = [
    t('Memes: {left} left, {right} right', { left: count(0, -1), right: count(0, 1) }),
    t('{authoritarian} authoritarian, {libertarian} libertarian', {
      authoritarian: count(1, 1),
      libertarian: count(1, -1),
    }),
    t('{elitist} elitist, {populist} populist', { elitist: count(2, -1), populist: count(2, 1) }),
  ];
  return (
    <div class="deck-stats">
      <svg viewBox="-9 -9 18 18" role="img" aria-label={t('Where its Memes push')}>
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
            <Tooltip name={IMPACT.name} meaning={`${IMPACT.meaning} ${MEAN_NOTE}`} />
          </dt>
          <dd>{formatFixed(mean(memes.map(({ impact }) => impact)), 1)}</dd>
        </div>
        <div>
          <dt>
            <Tooltip name={DEFENSE.name} meaning={`${DEFENSE.meaning} ${MEAN_NOTE}`} />
          </dt>
          <dd>{inPercent(mean(memes.map(({ defense }) => defense)))}</dd>
        </div>
      </dl>
      <ul aria-label={t('Memes by direction')}>
        {spread.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
