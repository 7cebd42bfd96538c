import { createHash } from 'node:crypto';
import { listingOf } from '@guncircle/engine';
import {
  because,
  MAP_LIMITS,
  MAPS_PER_PAGE,
  type MapDocument,
  type MapListing,
  type SharedMap,
} from '@guncircle/shared';
import { ProfileRefusal } from '../profiles/refusal.ts';
import type { Database } from '../storage/tables.ts';

const SHARED_ID = /^[\da-f]{16}$/;

/** The id follows from the maker and the map, so it can never come to mean another, and sharing twice stores once. */
export async function shareMap(db: Database, profileId: string, map: MapDocument): Promise<string> {
  const document = JSON.stringify(map);
  const id = createHash('sha256').update(`${profileId} ${document}`).digest('hex').slice(0, 16);
  const own = await db.selectFrom('maps').select('id').where('profile_id', '=', profileId).execute();
  if (own.some((row) => row.id === id)) return id;
  if (own.length >= MAP_LIMITS.perProfile)
    throw new ProfileRefusal('forbidden', because('tooManyMaps', { most: MAP_LIMITS.perProfile }));
  const listing = JSON.stringify(listingOf(id, map));
  await db.insertInto('maps').values({ id, profile_id: profileId, shared_at: Date.now(), listing, document }).execute();
  return id;
}

export async function readSharedMap(db: Database, id: string): Promise<MapDocument | undefined> {
  if (!SHARED_ID.test(id)) return undefined;
  const row = await db.selectFrom('maps').select('document').where('id', '=', id).executeTakeFirst();
  return row && JSON.parse(row.document);
}

/** The newest first. */
export async function listOwnMaps(db: Database, profileId: string): Promise<MapListing[]> {
  const rows = await db
    .selectFrom('maps')
    .select('listing')
    .where('profile_id', '=', profileId)
    .orderBy('shared_at', 'desc')
    .execute();
  return rows.map(({ listing }) => JSON.parse(listing));
}

export async function exportMaps(db: Database, profileId: string): Promise<object[]> {
  const rows = await db
    .selectFrom('maps')
    .selectAll()
    .where('profile_id', '=', profileId)
    .orderBy('shared_at')
    .execute();
  return rows.map(({ id, shared_at, document }) => ({ id, sharedAt: shared_at, map: JSON.parse(document) }));
}

/** The newest first. */
export async function listSharedMaps(db: Database, page: number): Promise<SharedMap[]> {
  const rows = await db
    .selectFrom('maps')
    .innerJoin('profiles', 'profiles.id', 'maps.profile_id')
    .select(['maps.id', 'listing', 'profiles.name as maker', 'profile_id as profileId', 'shared_at as sharedAt'])
    .orderBy('shared_at', 'desc')
    .orderBy('maps.id')
    .limit(MAPS_PER_PAGE)
    .offset(page * MAPS_PER_PAGE)
    .execute();
  return rows.map(({ listing, ...row }) => ({ ...row, name: JSON.parse(listing).name }));
}

/** With `profileId`, only if it is theirs. Gives whether there was one. */
export async function removeMap(db: Database, id: string, profileId?: string): Promise<boolean> {
  if (!SHARED_ID.test(id)) return false;
  const query = db.deleteFrom('maps').where('id', '=', id);
  const removed = await (profileId ? query.where('profile_id', '=', profileId) : query).returning('id').execute();
  return removed.length > 0;
}
