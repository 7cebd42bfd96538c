import type { Deck, Profile } from '@guncircle/shared';
import { useState } from 'preact/hooks';
import { stored } from '../storage.ts';

interface Draft {
  owner: string;
  deck: Deck;
}

/** For this tab, so that it outlasts a reload or a trip to buy a card, and two tabs can edit two decks. */
const saved = stored('sessionStorage', 'deck-draft');

function restore({ id, cards: owned }: Profile): Deck | null {
  const draft: Draft | null = JSON.parse(saved.get() ?? 'null');
  if (draft?.owner !== id) return null;
  // The builder could not show, and so could not remove, a card that the content pack has since dropped.
  return { ...draft.deck, cards: draft.deck.cards.filter((card) => owned.includes(card)) };
}

/** The deck that is being edited, if any. */
export function useDeckDraft(profile: Profile): [Deck | null, (deck: Deck | null) => void] {
  const [draft, setDraft] = useState(() => restore(profile));
  const change = (deck: Deck | null): void => {
    saved.set(deck && JSON.stringify({ owner: profile.id, deck } satisfies Draft));
    setDraft(deck);
  };
  return [draft, change];
}
