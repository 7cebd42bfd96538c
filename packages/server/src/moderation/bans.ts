import { because, type Why } from '@guncircle/shared';
import type { Profiles } from '../profiles/profiles.ts';
import type { Ban } from '../storage/tables.ts';

/** Whom a connection is from. */
export interface Caller {
  address: string;
  profileId: string | null;
}

/** A target is a profile's id or an address. Neither can be taken for the other. */
export const isTarget = ({ address, profileId }: Caller, target: string): boolean =>
  target === address || target === profileId;

export const banNotice = ({ reason }: Pick<Ban, 'reason'>): Why =>
  reason ? because('bannedFor', { note: reason }) : because('banned');

/** The stored bans, or the mutes, kept in memory too, so that they hold while the database is away. */
export class Bans {
  private readonly profiles: Profiles;
  private readonly table: 'bans' | 'mutes';
  private byTarget = new Map<string, Ban>();
  private loading: Promise<unknown> = Promise.resolve();

  constructor(profiles: Profiles, table: Bans['table']) {
    this.table = table;
    this.profiles = profiles;
  }

  get all(): Ban[] {
    return [...this.byTarget.values()];
  }

  on({ address, profileId }: Caller): Ban | undefined {
    return this.byTarget.get(address) ?? this.byTarget.get(profileId ?? '');
  }

  /** One at a time, so that an old answer never replaces a newer one. */
  load(): Promise<void> {
    const loaded = this.loading.then(async () => {
      const bans = await this.profiles.query((db) =>
        db.selectFrom(this.table).selectAll().orderBy('created_at').execute(),
      );
      this.byTarget = new Map(bans.map((ban) => [ban.target, ban]));
    });
    this.loading = loaded.catch(() => {});
    return loaded;
  }

  async add(target: string, reason: string): Promise<void> {
    await this.profiles.transact((db) =>
      db
        .insertInto(this.table)
        .values({ target, reason, created_at: Date.now() })
        .onConflict((conflict) => conflict.column('target').doUpdateSet({ reason }))
        .execute(),
    );
    await this.load();
  }

  /** Says whether there was such a ban. */
  async lift(target: string): Promise<boolean> {
    const lifted = await this.profiles.transact((db) =>
      db.deleteFrom(this.table).where('target', '=', target).returning('target').execute(),
    );
    await this.load();
    return lifted.length > 0;
  }
}
