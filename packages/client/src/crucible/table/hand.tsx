import './hand.css';
import { type Card, type CrucibleContent, cardCalled, type RoundStep } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { CardFace } from '../card-face.tsx';
import type { Picks } from './picks.ts';

interface HandProps {
  content: CrucibleContent;
  hand: string[];
  step: RoundStep;
  picks: Picks;
  locked: boolean;
  /** Why the card at this index cannot join the stack. */
  faultAt(index: number): string | null;
  onToggle(index: number): void;
}

export function Hand({ content, hand, step, picks, locked, faultAt, onToggle }: HandProps): JSX.Element {
  const id = useId();
  const held = hand.flatMap((cardId, index) => {
    const card = cardCalled(content, cardId);
    return card ? { card, index } : [];
  });
  const [pointedAt, setPointedAt] = useState(-1);
  const faultOf = (index: number): string | null => (locked ? null : faultAt(index));
  /** That of the card that was last pointed at, or else of the first that has one. */
  const faultAmong = (type: Card['type']): string | null => {
    const indexes = held.filter(({ card, index }) => card.type === type && faultOf(index)).map(({ index }) => index);
    const index = indexes.includes(pointedAt) ? pointedAt : indexes[0];
    return index === undefined ? null : faultOf(index);
  };
  const group = (type: Card['type'], title: string, advice: string): JSX.Element => (
    <div class="hand-group">
      <p>
        <b>{title}</b> {faultAmong(type) ? <span class="hand-fault">{faultAmong(type)}</span> : advice}
        {type === 'meme' && <span class="hand-more"> {t('Swipe for more →')}</span>}
      </p>
      <ul aria-label={title}>
        {held
          .filter(({ card }) => card.type === type)
          .map(({ card, index }) => {
            const fault = faultOf(index);
            return (
              <li key={index}>
                <button
                  type="button"
                  aria-pressed={picks.includes(index)}
                  aria-disabled={locked || fault !== null}
                  aria-describedby={fault ? `${id}-${index}` : undefined}
                  onClick={() => onToggle(index)}
                  onFocus={() => setPointedAt(index)}
                  onPointerEnter={() => setPointedAt(index)}
                >
                  <CardFace card={card} />
                </button>
                {fault && (
                  <p id={`${id}-${index}`} hidden>
                    {fault}
                  </p>
                )}
              </li>
            );
          })}
      </ul>
    </div>
  );
  return (
    <section class="table-hand" aria-label={t('Your hand')}>
      {' '}
      {step === 'meme' && group('meme', tContext('kind of card', 'Memes'), t('Push against the headline.'))}
      {group(
        'item',
        tContext('kind of card', 'Items'),
        step === 'meme'
          ? t('Plan now, and settle them next.')
          : t('Stack up to {count}, and pick whom to face.', { count: content.crucible.maxItems }),
      )}
    </section>
  );
}
