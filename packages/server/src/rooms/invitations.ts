import type { Evening } from '@guncircle/engine';
import type { RoomChoices } from '@guncircle/shared';
import type { Profiles } from '../profiles/profiles.ts';
import type { StoredRemoval } from './removals.ts';

/** How long a private room waits while empty. An invitation may take a while to be read. */
export const INVITATION_SECONDS = 300;

/** What makes a room private. Whoever joins with the key that has this hash is its owner. */
export interface Invitation extends RoomChoices {
  keyHash: string;
  removals?: StoredRemoval[];
  /** While the room is locked: the profiles, or else the addresses, of those who may still come in. */
  insiders?: string[] | undefined;
  evening?: Evening;
}

/** Private rooms are written down, so that one that went with its process can be opened again under its code. */
export class Invitations {
  private readonly profiles: Profiles;

  constructor(profiles: Profiles) {
    this.profiles = profiles;
  }

  /** Makes it good for `INVITATION_SECONDS` from now. Without the database, it lasts only as long as its room. */
  renew(code: string, invitation: Invitation): Promise<unknown> {
    const now = Date.now();
    const row = { invitation: JSON.stringify(invitation), ends_at: now + INVITATION_SECONDS * 1000 };
    return this.profiles
      .transact(async (db) => {
        await db.deleteFrom('invitations').where('ends_at', '<', now).execute();
        await db
          .insertInto('invitations')
          .values({ code, ...row })
          .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
          .execute();
      })
      .catch(() => {});
  }

  end(code: string): Promise<unknown> {
    return this.profiles
      .transact((db) => db.deleteFrom('invitations').where('code', '=', code).execute())
      .catch(() => {});
  }

  async find(code: string): Promise<Invitation | undefined> {
    const row = await this.profiles.query((db) =>
      db
        .selectFrom('invitations')
        .select('invitation')
        .where('code', '=', code)
        .where('ends_at', '>=', Date.now())
        .executeTakeFirst(),
    );
    return row && JSON.parse(row.invitation);
  }
}
