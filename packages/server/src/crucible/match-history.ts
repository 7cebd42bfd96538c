import { CRUCIBLE_ROOM, type MatchRecord } from '@guncircle/shared';
import { changeRating } from '../results/ratings.ts';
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

/** Stores a match as it stands, in place of its earlier rounds. Call while the profile's row is held. */
export async function writeMatch(db: Database, profileId: string, record: MatchRecord): Promise<void> {
  const matches = await readMatches(db, profileId);
  const before = matches.find(({ id }) => id === record.id);
  if (before && before.rounds >= record.rounds) return;
  if (record.rating) await changeRating(db, profileId, CRUCIBLE_ROOM, record.rating);
  const others = matches.filter((match) => match !== before);
  const replaced = [record.id, ...others.slice(MATCHES_KEPT - 1).map(({ id }) => id)];
  await db.deleteFrom('matches').where('profile_id', '=', profileId).where('id', 'in', replaced).execute();
  await db
    .insertInto('matches')
    .values({ profile_id: profileId, id: record.id, played_at: record.playedAt, record: JSON.stringify(record) })
    .execute();
}
