import { bySlot, type Content, type Profile, type Skin, skinsFor } from '@guncircle/shared';
import type { StoredProfile } from './profile-store.ts';

export const ownsSkin = ({ possessions }: StoredProfile, { id, price }: Skin): boolean =>
  price === 0 || possessions.some(({ kind, item }) => kind === 'skin' && item === id);

/** What the pack does not know is left out here and stays stored, so it is back when the pack is. */
export function viewOf(stored: StoredProfile, content: Content): Profile {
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
    stats: {
      kills: stored.kills,
      zombies: stored.zombies,
      bestLevel: stored.best_level,
      bestCombo: stored.best_combo,
      bestScore: stored.best_score,
      secondsPlayed: stored.seconds_played,
    },
  };
}
