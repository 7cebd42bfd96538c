import { because, COINS, type Content, cardCalled, type Gain, MAX_MEDKITS, MEDKIT, type Why } from '@guncircle/shared';
import type { Goods } from '../content/pack.ts';
import type { Database, Possession } from '../storage/tables.ts';
import { type StoredProfile, setFields, setPossession } from './profile-store.ts';
import { countOf, ownsCard, ownsSkin } from './profile-view.ts';
import { ProfileRefusal } from './refusal.ts';

type Lack = Record<'held' | 'price', number>;

/** Gives to and takes from one profile, inside `Profiles.change`. An id that the pack does not know does nothing. */
export class Purse {
  /** They belong to a life, so they are only counted here. */
  medkits: number;
  private readonly db: Database;
  private readonly profile: StoredProfile;
  private readonly content: Content;

  constructor(db: Database, profile: StoredProfile, content: Content, medkits: number = 0) {
    this.db = db;
    this.profile = profile;
    this.content = content;
    this.medkits = medkits;
  }

  /** A negative count takes, and throws a `ProfileRefusal` if there is not enough. Gives what changed. */
  async add({ item: id, count }: Goods): Promise<Gain[]> {
    const { db, profile, content } = this;
    if (id === MEDKIT) {
      const before = this.medkits;
      this.medkits = Math.min(
        MAX_MEDKITS,
        remaining(before, count, (lack) => because('lacksMedkits', lack)),
      );
      return this.medkits === before ? [] : [{ kind: 'medkit', name: 'Medkit', count: this.medkits - before }];
    }
    if (id === COINS) {
      profile.coins = remaining(profile.coins, count, (lack) => because('lacksCoins', lack));
      await setFields(db, profile.id, { coins: profile.coins });
      return [{ kind: 'coins', name: 'Coins', count }];
    }
    const item = content.items.find((item) => item.id === id);
    if (item) {
      const why = (lack: Lack): Why => because('lacksItem', { ...lack, name: item.name });
      await this.set({ kind: 'item', item: id, count: remaining(countOf(profile, 'item', id), count, why) });
      return [{ kind: 'item', name: item.name, count }];
    }
    const card = cardCalled(content, id);
    if (card && count > 0 && !ownsCard(profile, content, id)) {
      await this.set({ kind: 'card', item: id, count: 1 });
      return [{ kind: 'card', name: card.name, count: 1 }];
    }
    const skin = content.skins.find((skin) => skin.id === id);
    if (!skin || count < 0 || ownsSkin(profile, skin)) return [];
    await this.set({ kind: 'skin', item: id, count: 1 });
    return [{ kind: 'skin', name: skin.name, count: 1 }];
  }

  async unlock(doorId: string): Promise<Gain[]> {
    const door = this.content.npcs.find(({ door }) => door?.id === doorId)?.door;
    return door && (await this.mark('door', doorId)) ? [{ kind: 'door', name: door.name, count: 1 }] : [];
  }

  /** Tells whether the mark is new. */
  async mark(kind: 'door' | 'chest', id: string): Promise<boolean> {
    if (countOf(this.profile, kind, id) > 0) return false;
    await this.set({ kind, item: id, count: 1 });
    return true;
  }

  private async set(possession: Possession): Promise<void> {
    const { profile } = this;
    const others = profile.possessions.filter(({ kind, item }) => kind !== possession.kind || item !== possession.item);
    profile.possessions = [...others, possession];
    await setPossession(this.db, profile.id, possession);
  }
}

function remaining(held: number, change: number, why: (lack: Lack) => Why): number {
  if (held + change < 0) throw new ProfileRefusal('poor', why({ held, price: -change }));
  return held + change;
}
