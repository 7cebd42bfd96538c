import { EventEmitter } from 'node:events';
import type { Balance, Profile } from '@guncircle/shared';
import type { Logger } from 'pino';
import QuickLru from 'quick-lru';
import type { Pack } from '../content/pack.ts';
import { idOf } from '../storage/identity.ts';
import type { Database, Storage } from '../storage/tables.ts';
import type { Batch, Earnings } from './earnings.ts';
import { EarningsSaver } from './earnings-saver.ts';
import { saveBatches } from './earnings-store.ts';
import { inTime } from './in-time.ts';
import { Journal } from './journal.ts';
import { changeProfile, ownerOfToken, readProfile, type StoredProfile } from './profile-store.ts';
import { viewOf } from './profile-view.ts';
import { ProfileRefusal, StorageAway, unauthorized } from './refusal.ts';
import { hashOf } from './secrets.ts';

const SAVE_STATS_MS = 3000;
/** Coins that are earned this close together share a write. */
const SAVE_COINS_MS = 50;
/** How long a read waits for the profile's earnings to be saved, and then for an answer that is already known. */
const BRIEFLY_MS = 600;
const CLOSING_MS = 2000;
const REMEMBERED_PROFILES = 2000;

/** What has changed in a profile. */
export type ProfileUpdate = Pick<Profile, 'unsaved'> & Partial<Profile>;

export type ProfileChange = { profile: Profile } | { deleted: string };

/** The way to the profiles, for rooms and routes. Every balance that it gives out is on disk. */
export class Profiles {
  /** `--watch` replaces it. */
  pack: Pack;
  readonly earnings: EarningsSaver;
  /** Emits under a profile's id. */
  readonly updates = new EventEmitter<Record<string, [ProfileUpdate]>>().setMaxListeners(0);
  readonly deletions = new EventEmitter<{ deleted: [id: string] }>();
  readonly storage: Storage;
  /** Tells other processes of a stored change. They pass it to `announce` or `forget`. */
  relay: (change: ProfileChange) => void = () => {};
  private readonly journal: Journal;
  private readonly log: Logger;
  private readonly timer = setInterval(() => this.saveSoon(), SAVE_STATS_MS);
  // These three let those who were here lately go on playing while the database is away.
  private lastDatabaseId: string;
  private readonly owners = new QuickLru<string, string>({ maxSize: REMEMBERED_PROFILES });
  private readonly seen = new QuickLru<string, Profile>({ maxSize: REMEMBERED_PROFILES });
  private readonly earners = new Set<string>();
  private away = false;
  private closed = false;

  /** Earnings that the database does not take wait in `folder`. Those of earlier runs are paid now. */
  static async open(storage: Storage, folder: string, pack: Pack, log: Logger): Promise<Profiles> {
    const profiles = new Profiles(storage, await idOf(storage.db), folder, pack, log);
    profiles.earnings.adopt(await profiles.journal.open(log));
    await profiles.earnings.save().catch(() => {});
    return profiles;
  }

  private constructor(storage: Storage, databaseId: string, folder: string, pack: Pack, log: Logger) {
    this.storage = storage;
    this.lastDatabaseId = databaseId;
    this.journal = new Journal(folder, databaseId);
    this.pack = pack;
    this.log = log;
    this.earnings = new EarningsSaver(
      (batches) => this.pay(batches),
      (id, saved) => this.announce(id, saved),
      this.journal,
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
      // A read may still be under way when the server stops.
      if (!this.away && !this.closed)
        this.log.error({ cause: failure.cause }, 'the database failed; earnings are held');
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

  /** Asked for each time, because a backup of another database may be restored under a running server. */
  async databaseId(): Promise<string> {
    this.lastDatabaseId = await this.queryOr(() => this.lastDatabaseId, idOf);
    return this.lastDatabaseId;
  }

  /** Gives the id of the token's profile. */
  async identify(token: string): Promise<string> {
    const hash = hashOf(token);
    const id = await this.queryOr(
      () => this.owners.get(hash),
      (db) => ownerOfToken(db, token),
    );
    if (!id) {
      this.owners.delete(hash);
      throw unauthorized();
    }
    this.owners.set(hash, id);
    return id;
  }

  async read(id: string): Promise<Profile> {
    await this.settleBriefly(id);
    // A read takes several queries, and must not undo what is stored between them.
    const meanwhile: Partial<Profile> = {};
    const note = (update: ProfileUpdate): unknown => Object.assign(meanwhile, update);
    this.updates.on(id, note);
    const stored = await this.queryOr(
      () => this.seen.get(id),
      async (db) => viewOf(await readProfile(db, id), this.pack),
    ).finally(() => this.updates.off(id, note));
    const profile = { ...stored, ...meanwhile };
    this.seen.set(id, profile);
    return { ...profile, unsaved: this.earnings.unsaved(id) };
  }

  /** When this resolves, the change is on disk. See `changeProfile`. */
  async change<T>(id: string, change: (db: Database, profile: StoredProfile) => Promise<T>): Promise<[Profile, T]> {
    await this.settle(id);
    const [stored, result] = await this.write((db) => changeProfile(db, id, change));
    const profile = viewOf(stored, this.pack);
    this.seen.set(id, profile);
    this.announce(id, profile);
    this.relay({ profile });
    return [profile, result];
  }

  /** Call when a profile has been deleted. */
  forget(id: string): void {
    this.seen.delete(id);
    this.deletions.emit('deleted', id);
  }

  /** Coins and Pills are saved at once, because the player's balance waits for them. Stats wait for the next batch. */
  earn(id: string, earned: Partial<Earnings>): void {
    this.earnings.add(id, earned);
    if (!earned.coins && !earned.pills) return;
    this.updates.emit(id, { unsaved: this.earnings.unsaved(id) });
    if (this.earners.size === 0) setTimeout(() => this.saveEarners(), SAVE_COINS_MS);
    this.earners.add(id);
  }

  /** Tells the rooms how the profile stands, if that can be found out. */
  refresh(id: string): void {
    this.read(id).then(
      (profile) => this.announce(id, profile),
      (error) => error instanceof ProfileRefusal && this.forget(id),
    );
  }

  /** Saves the profile's earnings now, so that a coin just earned can be spent. */
  async settle(id: string): Promise<void> {
    if (!this.earnings.isSaved(id)) await inTime(this.earnings.save([id]));
  }

  /** Never fails: what the database does not take in a moment stays unsaved. */
  settleBriefly(id: string): Promise<void> {
    return inTime(this.settle(id), BRIEFLY_MS).catch(() => {});
  }

  /** What the database does not take goes to the journal. Both are tried again with the next batch. */
  saveSoon(): void {
    inTime(this.earnings.save())
      .catch(() => this.earnings.keepOnDisk())
      .catch(() => {});
  }

  /** Saves what is left, in the journal if it must. Throws if that fails too. */
  async close(): Promise<void> {
    clearInterval(this.timer);
    this.earners.clear();
    try {
      await inTime(this.earnings.save()).catch(() => this.keepForNextStart());
    } finally {
      this.closed = true;
      await inTime(this.storage.db.destroy(), CLOSING_MS).catch(() => {});
    }
  }

  announce(id: string, saved: Balance & Partial<Profile>): void {
    const before = this.seen.peek(id);
    if (before) this.seen.set(id, { ...before, ...saved });
    this.updates.emit(id, { ...saved, unsaved: this.earnings.unsaved(id) });
  }

  /** A profile that is not there to be paid has been deleted, whether or not news of that came. */
  private async pay(batches: Batch[]): Promise<Map<string, Balance>> {
    const balances = await this.write((db) => saveBatches(db, batches));
    for (const { earnings } of batches) for (const id of earnings.keys()) if (!balances.has(id)) this.forget(id);
    return balances;
  }

  private saveEarners(): void {
    if (this.earners.size > 0) this.earnings.save(this.earners).catch(() => {});
    this.earners.clear();
  }

  private async keepForNextStart(): Promise<void> {
    const { folder } = this.journal;
    await this.journal.freeReserve();
    await this.earnings.keepOnDisk().catch(({ code }) => {
      throw new Error(
        `The last earnings were not saved: the database failed, and ${folder} cannot be written (${code}).`,
      );
    });
    this.log.warn(`The last earnings wait in ${folder}, and are paid at the next start.`);
  }

  /** A read that gives what `remembered` knows, if the database fails or is slow. */
  private async queryOr<T>(remembered: () => T | undefined, work: (db: Database) => Promise<T>): Promise<T> {
    const answer = this.query(work);
    if (remembered() === undefined) return answer;
    return inTime(answer, BRIEFLY_MS).catch((error) => (error instanceof StorageAway && remembered()) || answer);
  }

  /** Only a write shows that the database is back, since a locked or full one can still be read. */
  private async write<T>(work: (db: Database) => Promise<T>): Promise<T> {
    const result = await this.query(work);
    if (this.away) this.log.info('the database is back');
    this.away = false;
    return result;
  }
}
