import { because, type Profile, SKIN_SLOTS, type Skin, type Worn } from '@guncircle/shared';
import { setFields, setPossession } from './profile-store.ts';
import { ownsSkin } from './profile-view.ts';
import type { Profiles } from './profiles.ts';
import { purchase } from './purchase.ts';
import { ProfileRefusal } from './refusal.ts';

function skinCalled({ pack }: Profiles, skinId: string): Skin {
  const skin = pack.content.skins.find(({ id }) => id === skinId);
  if (!skin) throw new ProfileRefusal('unknown', because('noSuchSkin'));
  return skin;
}

/** Buying a skin that is already owned costs nothing, so a request is safe to repeat. */
export async function buySkin(profiles: Profiles, id: string, skinId: string): Promise<Profile> {
  const skin = skinCalled(profiles, skinId);
  const [profile] = await profiles.change(id, async (db, stored) => {
    if (ownsSkin(stored, skin)) return;
    await purchase(db, stored, skin);
    await setPossession(db, id, { kind: 'skin', item: skin.id, count: 1 });
  });
  return profile;
}

export interface Looks {
  /** Already cleaned. */
  name?: string | undefined;
  worn?: Partial<Worn> | undefined;
}

/** Changes all that is asked, or nothing. */
export async function changeLooks(profiles: Profiles, id: string, { name, worn = {} }: Looks): Promise<Profile> {
  const [profile] = await profiles.change(id, async (db, stored) => {
    if (name !== undefined) await setFields(db, id, { name });
    for (const slot of SKIN_SLOTS) {
      const skinId = worn[slot];
      if (skinId === undefined) continue;
      const skin = skinCalled(profiles, skinId);
      if (skin.slot !== slot) throw new ProfileRefusal('forbidden', because('wrongSlot', { name: skin.name, slot }));
      if (!ownsSkin(stored, skin)) throw new ProfileRefusal('forbidden', because('notOwned', { name: skin.name }));
      await setFields(db, id, { [`worn_${slot}`]: skin.id });
    }
  });
  return profile;
}
