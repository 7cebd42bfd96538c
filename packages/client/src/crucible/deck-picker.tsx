import './deck-picker.css';
import { type CrucibleContent, type Deck, deckSuits, type Faction, powerOf } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { profile } from '../profiles/store.ts';
import { useContent } from './content.ts';
import { DeckStats } from './deck-stats.tsx';

interface DeckPickerProps {
  faction: Faction;
  /** A deck's id. */
  value: string;
  onChange(deck: string): void;
}

/** The faction's starter decks, and then the player's own, that suit it. */
export const decksFor = (content: CrucibleContent, faction: Faction): (Deck & { description?: string })[] => [
  ...content.decks.filter((deck) => deck.faction === faction),
  ...(profile.value?.decks ?? []).filter((deck) => deckSuits(content, deck, faction)),
];

export function DeckPicker({ faction, value, onChange }: DeckPickerProps): JSX.Element | null {
  const content = useContent();
  const group = useId();
  if (!content) return null;
  const decks = decksFor(content, faction);
  const plan = powerOf(content, faction)?.plan;
  const chosen = decks.find(({ id }) => id === value);
  return (
    <div class="deck-picker">
      <div class="chips" role="radiogroup" aria-label={tContext('card game', 'Deck')}>
        {decks.map(({ id, name }) => (
          <label key={id}>
            <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
            <bdi>{name}</bdi>
          </label>
        ))}
      </div>
      {chosen && (
        <>
          <p>
            <bdi>{chosen.description ?? t('A deck of your own.')}</bdi>
          </p>
          {plan && <p class="deck-plan">{plan}</p>}
          <DeckStats content={content} cards={chosen.cards} />
        </>
      )}
    </div>
  );
}
