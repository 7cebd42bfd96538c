import { bySlot, type Content, type Deck, deckFault, type Profile, type Skin, skinsFor } from '@guncircle/shared';
import type { Pack } from '../content/pack.ts';
import type { Possession } from '../storage/tables.ts';
import type { StoredProfile } from './profile-store.ts';
import { idOfCode } from './secrets.ts';

export const countOf = ({ possessions }: StoredProfile, kind: Possession['kind'], id: string): number =>
  possessions.find((possession) => possession.kind === kind && possession.item === id)?.count ?? 0;

export const ownsSkin = (stored: StoredProfile, { id, price }: Skin): boolean =>
  price === 0 || countOf(stored, 'skin', id) > 0;

export const ownsCard = (stored: StoredProfile, { decks }: Content, id: string): boolean =>
  decks.some(({ cards }) => cards.includes(id)) || countOf(stored, 'card', id) > 0;

export const usableDecks = (stored: StoredProfile, content: Content): Deck[] =>
  stored.decks.filter(({ cards }) => !deckFault(content, cards) && cards.every((id) => ownsCard(stored, content, id)));

/** What the pack does not know is left out here and stays stored, so it is back when the pack is. */
export function viewOf(stored: StoredProfile, { content, characters }: Pack): Profile {
  const doors = characters.flatMap(({ door }) => door ?? []);
  const held = content.items.filter(({ id }) => countOf(stored, 'item', id) > 0);
  const owned = content.skins.filter((skin) => ownsSkin(stored, skin));
  return {
    id: stored.id,
    name: stored.name,
    coins: stored.coins,
    skins: owned.map(({ id }) => id),
    worn: bySlot((slot) => {
      const choices = skinsFor(owned, slot);
      return ((choices.find(({ id }) => id === stored[`worn_${slot}`]) ?? choices[0]) as Skin).id;
    }),
    items: Object.fromEntries(held.map(({ id }) => [id, countOf(stored, 'item', id)])),
    doors: doors
      .filter(({ id, key }) => countOf(stored, 'door', id) > 0 || held.some((item) => item.id === key))
      .map(({ id }) => id),
    looted: doors.filter(({ id }) => countOf(stored, 'chest', id) > 0).map(({ id }) => id),
    pills: stored.pills,
    unsaved: { coins: 0, pills: 0 },
    cards: content.cards.map(({ id }) => id).filter((id) => ownsCard(stored, content, id)),
    decks: usableDecks(stored, content),
    stats: {
      kills: stored.kills,
      zombies: stored.zombies,
      bestLevel: stored.best_level,
      bestCombo: stored.best_combo,
      bestWave: stored.best_wave,
      bestScore: stored.best_score,
      secondsPlayed: stored.seconds_played,
    },
    recoveryCodeId: stored.recovery_hash ? idOfCode(stored.recovery_hash) : null,
  };
}
