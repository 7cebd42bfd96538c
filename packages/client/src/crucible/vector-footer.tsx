import './vector-footer.css';
import type { Vector } from '@guncircle/shared';
import type { JSX } from 'preact';
import { Quadrants, REACH, withinReach } from './compass.tsx';
import { inWords } from './effect-words.ts';

const tenths = (value: number): number => Math.round(value * 10) / 10;
const signed = (value: number): string => `${value > 0 ? '+' : value < 0 ? '−' : ''}${Math.abs(value)}`;

/** Where a push points. Sized by font-size: at least 3em high, and as wide as it is let be. */
export function VectorFooter({ vector }: { vector: Vector }): JSX.Element {
  const rounded = vector.map(tenths);
  const [x = 0, y = 0, z = 0] = vector.map(withinReach);
  const share = (50 * z) / REACH;
  return (
    <span class="vector-footer" role="img" aria-label={inWords(vector) ? `Pushes ${inWords(vector)}` : 'No push'}>
      <svg viewBox="-9 -9 18 18" aria-hidden="true">
        <Quadrants />
        <line x2={x} y2={-y} />
        <circle class="blip" cx={x} cy={-y} r="1.6" />
      </svg>
      <span class="vector-figures">
        {rounded.map((value, axis) => (
          <span key={axis}>
            <i>{'xyz'[axis]}</i>
            {signed(value)}
          </span>
        ))}
      </span>
      <span class="z-bar">
        <span style={{ left: `${50 + Math.min(0, share)}%`, width: `${Math.abs(share)}%` }} />
      </span>
      <span class="z-poles">
        <span>Elite</span>
        <span>Pop</span>
      </span>
    </span>
  );
}
