import './hand.css';
import { type Card, type CrucibleContent, cardCalled } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { CardFace } from '../card-face.tsx';
import type { Picks } from './picks.ts';

interface HandProps {
  content: CrucibleContent;
  hand: string[];
  picks: Picks;
  locked: boolean;
  /** Why the card at this place cannot join the stack. */
  faultAt(place: number): string | null;
  onToggle(place: number): void;
}

export function Hand({ content, hand, picks, locked, faultAt, onToggle }: HandProps): JSX.Element {
  const id = useId();
  const held = hand.flatMap((cardId, place) => {
    const card = cardCalled(content, cardId);
    return card ? { card, place } : [];
  });
  const [pointedAt, setPointedAt] = useState(-1);
  const faultOf = (place: number): string | null => (locked ? null : faultAt(place));
  /** That of the card that was last pointed at, or else of the first that has one. */
  const faultAmong = (type: Card['type']): string | null => {
    const places = held.filter(({ card, place }) => card.type === type && faultOf(place)).map(({ place }) => place);
    const place = places.includes(pointedAt) ? pointedAt : places[0];
    return place === undefined ? null : faultOf(place);
  };
  const group = (type: Card['type'], title: string, advice: string): JSX.Element => (
    <div class="hand-group">
      <p>
        <b>{title}</b> {faultAmong(type) ? <span class="hand-fault">{faultAmong(type)}</span> : advice}
        {type === 'meme' && <span class="hand-more"> Swipe for more →</span>}
      </p>
      <ul aria-label={title}>
        {held
          .filter(({ card }) => card.type === type)
          .map(({ card, place }) => {
            const fault = faultOf(place);
            return (
              <li key={place}>
                <button
                  type="button"
                  aria-pressed={picks.includes(place)}
                  aria-disabled={locked || fault !== null}
                  aria-describedby={fault ? `${id}-${place}` : undefined}
                  onClick={() => onToggle(place)}
                  onFocus={() => setPointedAt(place)}
                  onPointerEnter={() => setPointedAt(place)}
                >
                  <CardFace card={card} />
                </button>
                {fault && (
                  <p id={`${id}-${place}`} hidden>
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
    <section class="table-hand" aria-label="Your hand">
      {group('meme', 'Memes', 'Push against the headline.')}
      {group('item', 'Items', `Stack up to ${content.crucible.maxItems} on it.`)}
    </section>
  );
}
