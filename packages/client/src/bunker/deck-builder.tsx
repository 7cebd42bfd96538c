import './cards.css';
import './deck-builder.css';
import { type Card, cardCalled, copiesOf, type Deck, deckFault } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardFace } from '../crucible/card-face.tsx';
import { DeckStats } from '../crucible/deck-stats.tsx';
import { rich } from '../language/rich.ts';
import { saveDeck } from '../profiles/store.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { NameField } from '../ui/name-field.tsx';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { useCardFilters } from './card-filters.tsx';
import { Section, type SectionProps } from './section.tsx';

interface DeckBuilderProps extends SectionProps {
  deck: Deck;
  onChange(deck: Deck): void;
  onDone(saved: boolean): void;
}

const TYPES = [
  ['meme', (count: number, size: number) => t('Memes {count}/{size}', { count, size })],
  ['item', (count: number, size: number) => t('Items {count}/{size}', { count, size })],
] as const;

const contentsOf = ({ name, cards }: Deck): string => JSON.stringify([name, [...cards].sort()]);

export function DeckBuilder({ profile, content, deck, onChange, onDone }: DeckBuilderProps): JSX.Element {
  const task = useTask();
  const [discarding, setDiscarding] = useState(false);
  const original = profile.decks.find(({ id }) => id === deck.id);
  const isChanged = original ? contentsOf(original) !== contentsOf(deck) : deck.cards.length > 0;
  const { maxCopies, deck: sizes } = content.crucible;
  const copies = ({ id }: Card): number => copiesOf(deck.cards, id);
  const owned = content.cards.filter(({ id }) => profile.cards.includes(id));
  const [filters, shown] = useCardFilters(owned, [
    [t('In the deck'), (card) => copies(card) > 0],
    [t('Not in it'), (card) => copies(card) === 0],
  ]);
  const countOf = (type: Card['type']): number =>
    deck.cards.filter((id) => cardCalled(content, id)?.type === type).length;
  const fault = deckFault(content, deck.cards) ?? (deck.name.trim() ? null : t('Give it a name.'));
  const setCopies = ({ id }: Card, count: number): void => {
    if (count < 0 || count > maxCopies) return;
    onChange({ ...deck, cards: [...deck.cards.filter((other) => other !== id), ...Array<string>(count).fill(id)] });
  };
  const save = (event: Event): void => {
    event.preventDefault();
    if (!fault) void task.run(() => saveDeck(deck).then(() => onDone(true)));
  };
  return (
    <Section
      title={t('Deck builder')}
      note={t(
        '{memes, plural, one {# Meme} other {# Memes}} and {items, plural, one {# Item} other {# Items}}, with at most {copies} of a card.',
        { memes: sizes.meme, items: sizes.item, copies: maxCopies },
      )}
    >
      <form class="deck-builder" onSubmit={save}>
        <div class="deck-sheet">
          <div class="deck-facts">
            <NameField
              label={t('Deck name')}
              placeholder={t('Deck name')}
              value={deck.name}
              onChange={(name) => onChange({ ...deck, name })}
            />
            <DeckStats content={content} cards={deck.cards} />
            <ul class="deck-contents" aria-label={t('In the deck')}>
              {owned.filter(copies).map((card) => (
                <li key={card.id} class={card.type}>
                  {t('{count}× {card}', { count: copies(card), card: card.name })}
                </li>
              ))}
            </ul>
          </div>
          <div class="deck-bar">
            {TYPES.map(([type, label]) => (
              <b key={type} class={countOf(type) === sizes[type] ? 'met' : undefined}>
                {label(countOf(type), sizes[type])}
              </b>
            ))}
            <p class="hint" role="status">
              {fault ?? t('Ready to save.')}
            </p>
            <button type="button" onClick={() => (isChanged ? setDiscarding(true) : onDone(false))}>
              {t('Discard')}
            </button>
            <button type="submit" class="primary" aria-disabled={fault !== null || task.busy}>
              {t('Save deck')}
            </button>
            <Problem text={task.error} />
          </div>
        </div>
        <div class="deck-stock">
          {filters}
          <ul class="card-shelf">
            {shown.map((card) => (
              <li key={card.id} class={copies(card) > 0 ? 'taken' : undefined}>
                <CardFace card={card} />
                <div class="stepper">
                  <button
                    type="button"
                    aria-label={t('Remove {name}', { name: card.name })}
                    aria-disabled={copies(card) === 0}
                    onClick={() => setCopies(card, copies(card) - 1)}
                  >
                    −
                  </button>
                  <b>
                    {rich('{count}<unseen> in the deck</unseen>', {
                      count: copies(card),
                      unseen: (words) => <span class="unseen">{words}</span>,
                    })}
                  </b>
                  <button
                    type="button"
                    aria-label={t('Add {name}', { name: card.name })}
                    aria-disabled={copies(card) >= maxCopies}
                    onClick={() => setCopies(card, copies(card) + 1)}
                  >
                    +
                  </button>
                </div>
              </li>
            ))}
          </ul>
        </div>
      </form>
      {discarding && (
        <FormDialog
          title={original ? t('Discard this edit?') : t('Discard this deck?')}
          action={t('Discard it')}
          dangerous
          onSubmit={async () => onDone(false)}
          onClose={() => setDiscarding(false)}
        >
          <p>
            {original ? t('The deck stays as it was last saved.') : t('It has not been saved. You keep its cards.')}
          </p>
        </FormDialog>
      )}
    </Section>
  );
}
