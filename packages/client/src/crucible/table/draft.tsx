import './draft.css';
import { type CrucibleContent, cardCalled, type DraftView, FACTIONS } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { CardFace } from '../card-face.tsx';
import { DeckStats } from '../deck-stats.tsx';
import type { TableModel } from './table-model.ts';
import { useArrival } from './use-arrival.ts';
import { namesAt } from './words.ts';

interface DraftProps {
  table: TableModel;
  content: CrucibleContent;
  draft: DraftView;
}

/** One hand of a draft. */
export function Draft({ table, content, draft: { pass, hand, picked, left } }: DraftProps): JSX.Element {
  const { seats, you } = table.view.value;
  const { meme, item } = content.crucible.deck;
  const slow = FACTIONS.filter((faction) => !seats[faction].played);
  return (
    <div class="table-draft">
      <section class="table-panel" aria-label={t('Cards on offer')}>
        <h2 ref={useArrival()} tabIndex={-1}>
          {left > 0
            ? t('Take {count} from this hand', { count: left })
            : t('Waiting for {names}', { names: namesAt(table.view.value, slow, 'unit') })}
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
        <section class="table-panel" aria-label={t('Your deck')}>
          <h2>{t('Your deck: {count} of {total}', { count: picked.length, total: meme + item })}</h2>
          <p class="table-hint">
            {t(
              '{memes, plural, one {# Meme} other {# Memes}}, and then {items, plural, one {# Item} other {# Items}}. A headline may lean any way, so cover the whole map.',
              { memes: meme, items: item },
            )}
          </p>
          <DeckStats content={content} cards={picked} />
          <p class="table-hint">{picked.map((id) => cardCalled(content, id)?.name).join(' · ')}</p>
        </section>
      )}
    </div>
  );
}
