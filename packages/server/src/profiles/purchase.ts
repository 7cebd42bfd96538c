import { because, type Skin } from '@guncircle/shared';
import type { Database } from '../storage/tables.ts';
import { type StoredProfile, setFields } from './profile-store.ts';
import { ProfileRefusal } from './refusal.ts';

type Ware = Pick<Skin, 'name' | 'price' | 'currency'>;

/** Takes the price of something from a profile, or refuses. Call inside `Profiles.change`. */
export async function purchase(db: Database, stored: StoredProfile, { name, price, currency }: Ware): Promise<void> {
  if (price === null) throw new ProfileRefusal('forbidden', because('notForSale', { name }));
  const held = stored[currency];
  if (held < price)
    throw new ProfileRefusal(
      'poor',
      because(currency === 'pills' ? 'costsPills' : 'costsCoins', { name, price, held }),
    );
  await setFields(db, stored.id, { [currency]: held - price });
}
