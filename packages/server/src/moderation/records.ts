import type { AdminAction, Dated, PlayerReport } from '@guncircle/shared';
import type { Profiles } from '../profiles/profiles.ts';
import { newId } from '../profiles/secrets.ts';

const MOST_KEPT = 500;
const KEPT_MS = 30 * 24 * 3600 * 1000;

interface Kinds {
  reports: PlayerReport;
  admin_actions: AdminAction;
}

/** A stored list of what has happened lately, for the host to read. */
export class Records<Table extends keyof Kinds> {
  private readonly profiles: Profiles;
  private readonly table: keyof Kinds;

  constructor(profiles: Profiles, table: Table) {
    this.profiles = profiles;
    this.table = table;
  }

  async add(record: Kinds[Table]): Promise<void> {
    const { table } = this;
    await this.profiles.transact(async (db) => {
      await db
        .insertInto(table)
        .values({ id: newId(), created_at: Date.now(), record: JSON.stringify(record) })
        .execute();
      const newest = db.selectFrom(table).select('id').orderBy('created_at', 'desc').limit(MOST_KEPT);
      await db.deleteFrom(table).where('id', 'not in', newest).execute();
    });
  }

  /** The latest first. */
  async list(): Promise<Dated<Kinds[Table]>[]> {
    const rows = await this.profiles.query((db) =>
      db.selectFrom(this.table).selectAll().orderBy('created_at', 'desc').execute(),
    );
    return rows.map(({ id, created_at, record }) => ({ id, createdAt: created_at, ...JSON.parse(record) }));
  }

  /** Says whether there was such a record. */
  async remove(id: string): Promise<boolean> {
    const removed = await this.profiles.transact((db) =>
      db.deleteFrom(this.table).where('id', '=', id).returning('id').execute(),
    );
    return removed.length > 0;
  }

  /** They hold people's words and addresses, and so are not kept for ever. */
  async expire(): Promise<void> {
    await this.profiles.transact((db) =>
      db
        .deleteFrom(this.table)
        .where('created_at', '<', Date.now() - KEPT_MS)
        .execute(),
    );
  }
}
