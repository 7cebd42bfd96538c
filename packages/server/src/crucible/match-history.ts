import type { MatchRecord, Profile } from '@guncircle/shared';
import { setFields } from '../profiles/profile-store.ts';
import type { Profiles } from '../profiles/profiles.ts';
import { StorageAway } from '../profiles/refusal.ts';
import type { Database } from '../storage/tables.ts';

const MATCHES_KEPT = 50;

export async function readMatches(db: Database, profileId: string): Promise<MatchRecord[]> {
  const rows = await db
    .selectFrom('matches')
    .select('record')
    .where('profile_id', '=', profileId)
    .orderBy('played_at', 'desc')
    .execute();
  return rows.map(({ record }) => JSON.parse(record));
}

/**
 * Stores a match as it stands, and pays the Pills that its stored record does not yet show. So it can be repeated, or
 * overtaken by a later round, and still pays each Pill once. While the database is away it is tried again unawaited.
 * Gives the profile's Pills, or null if nothing was stored.
 */
export async function recordMatch(profiles: Profiles, profileId: string, record: MatchRecord): Promise<number | null> {
  const store = (): Promise<[Profile, unknown]> =>
    profiles.change(profileId, async (db, { pills }) => {
      const matches = await readMatches(db, profileId);
      const before = matches.find(({ id }) => id === record.id);
      if (before && before.rounds >= record.rounds) return;
      const others = matches.filter((match) => match !== before);
      const replaced = [record.id, ...others.slice(MATCHES_KEPT - 1).map(({ id }) => id)];
      await db.deleteFrom('matches').where('profile_id', '=', profileId).where('id', 'in', replaced).execute();
      await db
        .insertInto('matches')
        .values({ profile_id: profileId, id: record.id, played_at: record.playedAt, record: JSON.stringify(record) })
        .execute();
      await setFields(db, profileId, { pills: pills + record.pills - (before?.pills ?? 0) });
    });
  try {
    return (await store())[0].pills;
  } catch (error) {
    // Otherwise the profile has been deleted.
    if (error instanceof StorageAway) profiles.postpone(store);
    return null;
  }
}
