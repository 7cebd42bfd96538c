import './vector-footer.css';
import type { Vector } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Quadrants, REACH, withinReach } from './compass.tsx';
import { inWords, signed, tenths } from './vector-words.ts';

/** Where a push points. Sized by font-size: at least 3em high, and as wide as it is let be. */
export function VectorFooter({ vector }: { vector: Vector }): JSX.Element {
  const rounded = vector.map(tenths);
  const [x = 0, y = 0, z = 0] = vector.map(withinReach);
  const share = (50 * z) / REACH;
  return (
    <span
      class="vector-footer"
      role="img"
      aria-label={inWords(vector) ? t('Pushes {push}', { push: inWords(vector) }) : t('No push')}
    >
      <svg viewBox="-9 -9 18 18" aria-hidden="true">
        <Quadrants />
        <line x2={x} y2={-y} />
        <circle class="blip" cx={x} cy={-y} r="1.6" />
      </svg>
      <span class="vector-figures">
        {rounded.map((value, axis) => (
          <span key={axis}>
            <i>{'xyz'[axis]}</i>
            {signed(value, 0)}
          </span>
        ))}
      </span>
      <span class="z-bar">
        <span style={{ left: `${50 + Math.min(0, share)}%`, width: `${Math.abs(share)}%` }} />
      </span>
      <span class="z-poles">
        <span>{tContext('short for Elitist', 'Elite')}</span>
        <span>{tContext('short for Populist', 'Pop')}</span>
      </span>
    </span>
  );
}
