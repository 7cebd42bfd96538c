import './draft.css';
import { type CrucibleContent, cardCalled, type DraftView, FACTIONS } from '@guncircle/shared';
import type { JSX } from 'preact';
import { CardFace } from '../card-face.tsx';
import { DeckStats } from '../deck-stats.tsx';
import type { TableModel } from './table-model.ts';
import { useArrival } from './use-arrival.ts';

interface DraftProps {
  table: TableModel;
  content: CrucibleContent;
  draft: DraftView;
}

/** One hand of a draft. */
export function Draft({ table, content, draft: { pass, hand, picked, left } }: DraftProps): JSX.Element {
  const { seats, you } = table.view.value;
  const { meme, item } = content.crucible.deck;
  const slow = FACTIONS.filter((faction) => !seats[faction].played).map((faction) => seats[faction].name);
  return (
    <div class="table-draft">
      <section class="table-panel" aria-label="Cards on offer">
        <h2 ref={useArrival()} tabIndex={-1}>
          {left > 0 ? `Take ${left} from this hand` : `Waiting for ${slow.join(', ')}`}
        </h2>
        <ul>
          {hand.flatMap((id, index) => {
            const card = cardCalled(content, id);
            return card ? (
              <li key={`${id} ${index - hand.indexOf(id)}`}>
                <button
                  type="button"
                  aria-disabled={left === 0}
                  onClick={() => left > 0 && table.send({ type: 'pick', pass, card: id })}
                >
                  <CardFace card={card} />
                </button>
              </li>
            ) : (
              []
            );
          })}
        </ul>
      </section>
      {you && (
        <section class="table-panel" aria-label="Your deck">
          <h2>
            Your deck: {picked.length} of {meme + item}
          </h2>
          <p class="table-hint">
            {meme} Memes, and then {item} Items. A headline may lean any way, so cover the whole map.
          </p>
          <DeckStats content={content} cards={picked} />
          <p class="table-hint">{picked.map((id) => cardCalled(content, id)?.name).join(' · ')}</p>
        </section>
      )}
    </div>
  );
}
