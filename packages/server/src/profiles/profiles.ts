import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import type { Profile } from '@guncircle/shared';
import type { Logger } from 'pino';
import type { Pack } from '../content/pack.ts';
import type { Database, Storage } from '../storage/tables.ts';
import { EarningsSaver } from './earnings-saver.ts';
import { saveBatch } from './earnings-store.ts';
import { inTime } from './in-time.ts';
import { changeProfile, ownerOfToken, readProfile, type StoredProfile } from './profile-store.ts';
import { viewOf } from './profile-view.ts';
import { ProfileRefusal, StorageAway, stranger } from './refusal.ts';

/** Well inside the promise of 5 s, which has to cover the write too. */
const SAVE_MS = 3000;
const LAST_SAVE_MS = 6000;
const LAST_SAVE_RETRY_MS = 500;

/** What has changed in a profile. Its coins include those that are not yet saved. */
export type ProfileNews = Pick<Profile, 'coins'> & Partial<Profile>;

/** The way to the profiles, for rooms and routes. It keeps arena earnings and stored changes in step. */
export class Profiles {
  readonly pack: Pack;
  readonly earnings: EarningsSaver;
  /** Emits under a profile's id. */
  readonly news = new EventEmitter<Record<string, [ProfileNews]>>().setMaxListeners(0);
  readonly storage: Storage;
  /** Tells other processes of a stored change. They pass it to `announce`. */
  relay: (profile: Profile) => void = () => {};
  private readonly postponed = new Set<() => Promise<unknown>>();
  private retrying: Promise<void> | null = null;
  private readonly log: Logger;
  private readonly timer = setInterval(() => this.saveSoon(), SAVE_MS);
  private away = false;

  constructor(storage: Storage, pack: Pack, log: Logger) {
    this.storage = storage;
    this.pack = pack;
    this.log = log;
    this.earnings = new EarningsSaver(
      (batch) => this.write((db) => saveBatch(db, batch)),
      (id, coins) => this.announce(id, { coins }),
    );
  }

  /** Throws only a `ProfileRefusal` or a `StorageAway`. */
  async query<T>(work: (db: Database) => Promise<T>): Promise<T> {
    try {
      return await inTime(work(this.storage.db));
    } catch (error) {
      if (error instanceof ProfileRefusal) throw error;
      // Only the message: a driver's error can carry the values of a row.
      const failure = error instanceof StorageAway ? error : new StorageAway((error as Error).message);
      if (!this.away) this.log.error({ cause: failure.cause }, 'the database failed; earnings are held');
      this.away = true;
      throw failure;
    }
  }

  /** A write that concerns no one profile. */
  transact<T>(work: (db: Database) => Promise<T>): Promise<T> {
    return this.write((db) => db.transaction().execute(work));
  }

  async exists(id: string): Promise<boolean> {
    return (await this.query((db) => db.selectFrom('profiles').select('id').where('id', '=', id).execute())).length > 0;
  }

  /** Tries a change that is safe to repeat with every save, the last one too, until the database takes it. */
  postpone(change: () => Promise<unknown>): void {
    this.postponed.add(change);
  }

  /** Gives the id of the token's profile. */
  async identify(token: string): Promise<string> {
    const id = await this.query((db) => ownerOfToken(db, token));
    if (!id) throw stranger();
    return id;
  }

  async read(id: string): Promise<Profile> {
    await this.settle(id);
    return viewOf(await this.query((db) => readProfile(db, id)), this.pack);
  }

  /** When this resolves, the change is on disk. See `changeProfile`. */
  async change<T>(id: string, change: (db: Database, profile: StoredProfile) => Promise<T>): Promise<[Profile, T]> {
    await this.settle(id);
    const [stored, result] = await this.write((db) => changeProfile(db, id, change));
    const profile = viewOf(stored, this.pack);
    this.announce(id, profile);
    this.relay(profile);
    return [profile, result];
  }

  /** Tells the rooms how the profile stands, if the database can be reached. */
  refresh(id: string): void {
    this.read(id).then(
      (profile) => this.announce(id, profile),
      () => {},
    );
  }

  /** Saves the profile's earnings now, so that a coin just earned can be seen and spent. */
  async settle(id: string): Promise<void> {
    if (this.earnings.unsaved(id)) await inTime(this.earnings.save());
  }

  /** A failure has been logged, and the earnings wait for the next try. */
  saveSoon(): void {
    this.saveAll().catch(() => {});
  }

  /** Saves what is left, and throws if the database stays away. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    const timeUp = delay(LAST_SAVE_MS, 'late', { ref: false });
    for (;;) {
      const outcome = await Promise.race([timeUp, this.saveAll().catch(() => delay(LAST_SAVE_RETRY_MS, 'again'))]);
      if (outcome === 'late') throw new Error('The database did not answer, so the last earnings were not saved.');
      if (outcome !== 'again') break;
    }
    await Promise.race([timeUp, this.storage.db.destroy()]);
  }

  private async saveAll(): Promise<void> {
    await this.earnings.save();
    this.retrying ??= this.retryPostponed().finally(() => {
      this.retrying = null;
    });
    await this.retrying;
  }

  private async retryPostponed(): Promise<void> {
    for (const change of this.postponed) {
      // A refusal means that the profile has been deleted.
      await change().catch((error) => (error instanceof ProfileRefusal ? undefined : Promise.reject(error)));
      this.postponed.delete(change);
    }
  }

  /** Only a write shows that the database is back, since a locked or full one can still be read. */
  private async write<T>(work: (db: Database) => Promise<T>): Promise<T> {
    const result = await this.query(work);
    if (this.away) this.log.info('the database is back');
    this.away = false;
    return result;
  }

  announce(id: string, news: ProfileNews): void {
    this.news.emit(id, { ...news, coins: news.coins + (this.earnings.unsaved(id)?.coins ?? 0) });
  }
}
