import './decks.css';
import { type Deck, FACTION_NAMES, factionsIn, MAX_DECKS } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DeckStats } from '../crucible/deck-stats.tsx';
import { Emblem } from '../crucible/emblem.tsx';
import { rich } from '../language/rich.ts';
import { deleteDeck } from '../profiles/store.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { DeckBuilder } from './deck-builder.tsx';
import { useDeckDraft } from './deck-draft.ts';
import { Section, type SectionProps } from './section.tsx';

/** `crypto.randomUUID` is missing over plain HTTP. */
const newDeckId = (): string =>
  `my-${Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('')}`;

const focus = (element: HTMLElement | null): void => element?.focus();

export function Decks({ profile, content }: SectionProps): JSX.Element {
  const [doomed, setDoomed] = useState<Deck | null>(null);
  const [news, setNews] = useState('');
  const full = profile.decks.length >= MAX_DECKS;
  const [draft, edit] = useDeckDraft(profile);
  const begin = (cards: string[]): void =>
    edit({ id: newDeckId(), name: t('My deck {number}', { number: profile.decks.length + 1 }), cards });
  const finish = (saved: boolean): void => {
    setNews(saved ? t('Saved. Choose it when you enter the Crucible.') : t('Nothing was changed.'));
    edit(null);
  };
  if (draft) {
    return <DeckBuilder profile={profile} content={content} deck={draft} onChange={edit} onDone={finish} />;
  }
  return (
    <>
      <Section
        title={t('Your decks')}
        note={t('{count} of {most}. One with a faction’s own cards suits only that faction.', {
          count: profile.decks.length,
          most: MAX_DECKS,
        })}
      >
        {/* It takes the focus that the builder had. */}
        {news && (
          <p key={news} ref={focus} class="deck-news" role="status" tabIndex={-1}>
            {news}
          </p>
        )}
        <ul class="deck-list">
          {profile.decks.map((deck) => (
            <li key={deck.id}>
              <h3>
                <bdi>{deck.name}</bdi>{' '}
                {factionsIn(content, deck.cards).map((faction) => (
                  <small key={faction}>{t('Only for {faction}', { faction: FACTION_NAMES[faction].name })}</small>
                ))}
              </h3>
              <DeckStats content={content} cards={deck.cards} />
              <div class="actions">
                <button type="button" aria-label={t('Edit {name}', { name: deck.name })} onClick={() => edit(deck)}>
                  {t('Edit')}
                </button>
                <button
                  type="button"
                  aria-label={t('Delete {name}', { name: deck.name })}
                  onClick={() => setDoomed(deck)}
                >
                  {t('Delete')}
                </button>
              </div>
            </li>
          ))}
          <li class="new-deck">
            <button type="button" class="primary" disabled={full} onClick={() => begin([])}>
              {t('Start an empty deck')}
            </button>
            <p class="hint">
              {full ? t('Delete a deck to make room for another.') : t('Or copy a starter deck, below.')}
            </p>
          </li>
        </ul>
      </Section>
      <Section title={t('Starter decks')} note={t('Everyone owns their cards.')}>
        <ul class="deck-list">
          {content.decks.map(({ id, name, faction, description, cards }) => (
            <li key={id}>
              <h3>
                <Emblem faction={faction} /> {name} <small>{FACTION_NAMES[faction].name}</small>
              </h3>
              <p class="hint">{description}</p>
              <DeckStats content={content} cards={cards} />
              <div class="actions">
                <button
                  type="button"
                  aria-label={tContext('duplicate', 'Copy {name}', { name })}
                  disabled={full}
                  onClick={() => begin(cards)}
                >
                  {tContext('duplicate', 'Copy')}
                </button>
              </div>
            </li>
          ))}
        </ul>
      </Section>
      {doomed && (
        <FormDialog
          title={t('Delete this deck?')}
          action={t('Delete')}
          dangerous
          onSubmit={() => deleteDeck(doomed.id).then(() => setNews(t('Deleted.')))}
          onClose={() => setDoomed(null)}
        >
          <p>{rich('{name} will be gone. You keep its cards.', { name: <bdi>{doomed.name}</bdi> })}</p>
        </FormDialog>
      )}
    </>
  );
}
