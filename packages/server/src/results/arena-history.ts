import type { ArenaRecord } from '@guncircle/shared';
import type { Database } from '../storage/tables.ts';
import { changeRating, type Rating, readRatings, shownRating } from './ratings.ts';

const MATCHES_KEPT = 100;

/** A match on its way to a profile. */
export interface PlayedMatch {
  record: ArenaRecord;
  /** What it adds to the rating, if it was rated. */
  change: Rating | null;
}

/** The latest first. */
export async function readArenaMatches(db: Database, profileId: string): Promise<ArenaRecord[]> {
  const rows = await db
    .selectFrom('arena_matches')
    .select('record')
    .where('profile_id', '=', profileId)
    .orderBy('played_at', 'desc')
    .execute();
  return rows.map(({ record }) => JSON.parse(record));
}

export async function readShownRatings(db: Database, profileId: string): Promise<object[]> {
  return Array.from(await readRatings(db, profileId), ([mode, skill]) => ({
    mode,
    rating: shownRating(skill),
    ...skill,
  }));
}

/** Call while the profile's row is held. */
export async function writeArenaMatch(db: Database, profileId: string, { record, change }: PlayedMatch): Promise<void> {
  await db
    .insertInto('arena_matches')
    .values({ profile_id: profileId, id: record.id, played_at: record.playedAt, record: JSON.stringify(record) })
    .execute();
  if (change) await changeRating(db, profileId, record.mode, change);
  const own = db.selectFrom('arena_matches').select('id').where('profile_id', '=', profileId);
  await db
    .deleteFrom('arena_matches')
    .where('profile_id', '=', profileId)
    .where('id', 'not in', own.orderBy('played_at', 'desc').limit(MATCHES_KEPT))
    .execute();
}
