import { because, cardCalled, type Deck, deckRefusal, MAX_DECKS, type Profile } from '@guncircle/shared';
import { invalid } from '../http/errors.ts';
import { setPossession } from '../profiles/profile-store.ts';
import { ownsCard, usableDecks } from '../profiles/profile-view.ts';
import type { Profiles } from '../profiles/profiles.ts';
import { purchase } from '../profiles/purchase.ts';
import { ProfileRefusal } from '../profiles/refusal.ts';

/** Buying a card that is already owned costs nothing, so a request is safe to repeat. */
export async function buyCard(profiles: Profiles, id: string, cardId: string): Promise<Profile> {
  const { content } = profiles.pack;
  const card = cardCalled(content, cardId);
  if (!card) throw new ProfileRefusal('unknown', because('noSuchCard'));
  const [profile] = await profiles.change(id, async (db, stored) => {
    if (ownsCard(stored, content, card.id)) return;
    await purchase(db, stored, { name: card.name, price: card.price, currency: 'pills' });
    await setPossession(db, id, { kind: 'card', item: card.id, count: 1 });
  });
  return profile;
}

/** Replaces the deck with the same id. */
export async function saveDeck(profiles: Profiles, id: string, deck: Deck): Promise<Profile> {
  const { content } = profiles.pack;
  const refusal = deckRefusal(content, deck.cards);
  if (refusal) throw new ProfileRefusal('forbidden', refusal);
  if (content.decks.some((starter) => starter.id === deck.id)) throw invalid('A starter deck has that id.', 403);
  const [profile] = await profiles.change(id, async (db, stored) => {
    const unowned = deck.cards.find((card) => !ownsCard(stored, content, card));
    if (unowned)
      throw new ProfileRefusal(
        'forbidden',
        because('notOwned', { name: cardCalled(content, unowned)?.name ?? unowned }),
      );
    // A deck that this pack hides cannot be deleted from the page, so it takes up no room.
    const others = usableDecks(stored, content).filter((other) => other.id !== deck.id);
    if (others.length >= MAX_DECKS) throw new ProfileRefusal('forbidden', because('tooManyDecks', { most: MAX_DECKS }));
    const fields = { name: deck.name, cards: JSON.stringify(deck.cards) };
    await db
      .insertInto('decks')
      .values({ profile_id: id, id: deck.id, ...fields })
      .onConflict((conflict) => conflict.columns(['profile_id', 'id']).doUpdateSet(fields))
      .execute();
  });
  return profile;
}

export async function deleteDeck(profiles: Profiles, id: string, deckId: string): Promise<Profile> {
  const [profile] = await profiles.change(id, (db) =>
    db.deleteFrom('decks').where('profile_id', '=', id).where('id', '=', deckId).execute(),
  );
  return profile;
}
