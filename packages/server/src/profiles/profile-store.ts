import type { Deck } from '@guncircle/shared';
import type { Database, Possession, ProfileRow } from '../storage/tables.ts';
import { unauthorized } from './refusal.ts';
import { hashOf, hashOfCode, newId, newToken } from './secrets.ts';

/** A profile with everything that it owns, whether or not the content pack knows it. */
export interface StoredProfile extends ProfileRow {
  possessions: Possession[];
  decks: Deck[];
}

export async function createProfile(db: Database, name: string): Promise<{ id: string; token: string }> {
  const id = newId();
  const zeroes = {
    coins: 0,
    pills: 0,
    kills: 0,
    zombies: 0,
    best_level: 0,
    best_combo: 0,
    best_wave: 0,
    best_score: 0,
    seconds_played: 0,
  };
  return db.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('profiles')
      .values({ id, name, created_at: Date.now(), ...zeroes })
      .execute();
    return { id, token: await addToken(transaction, id) };
  });
}

export async function addToken(db: Database, id: string): Promise<string> {
  const token = newToken();
  await db
    .insertInto('tokens')
    .values({ hash: hashOf(token), profile_id: id, created_at: Date.now() })
    .execute();
  return token;
}

export const ownerOfToken = async (db: Database, token: string): Promise<string | undefined> =>
  (await db.selectFrom('tokens').select('profile_id').where('hash', '=', hashOf(token)).executeTakeFirst())?.profile_id;

export const ownerOfCode = async (db: Database, code: string): Promise<string | undefined> =>
  (await db.selectFrom('profiles').select('id').where('recovery_hash', '=', hashOfCode(code)).executeTakeFirst())?.id;

export async function readProfile(db: Database, id: string): Promise<StoredProfile> {
  const row = await db.selectFrom('profiles').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw unauthorized();
  const decks = await db
    .selectFrom('decks')
    .select(['id', 'name', 'cards'])
    .where('profile_id', '=', id)
    .orderBy('id')
    .execute();
  return {
    ...row,
    possessions: await possessionsOf(db, [id]),
    decks: decks.map((deck) => ({ ...deck, cards: JSON.parse(deck.cards) })),
  };
}

const possessionsOf = (db: Database, ids: string[]): Promise<(Possession & { profile_id: string })[]> =>
  db.selectFrom('possessions').selectAll().where('profile_id', 'in', ids).orderBy('item').execute();

/**
 * Every change to a profile goes through here. It holds the profile's row until it commits, so changes from any
 * number of tabs and servers take turns, and each sees what the last one did.
 */
export const changeProfile = <T>(
  db: Database,
  id: string,
  change: (db: Database, profile: StoredProfile) => Promise<T>,
): Promise<[StoredProfile, T]> =>
  db.transaction().execute(async (transaction) => {
    // SQLite has no "for update", and a write that changes nothing takes the same lock.
    await transaction
      .updateTable('profiles')
      .set((row) => ({ coins: row.ref('coins') }))
      .where('id', '=', id)
      .execute();
    const result = await change(transaction, await readProfile(transaction, id));
    return [await readProfile(transaction, id), result];
  });

/** Call inside `changeProfile`. */
export async function setFields(db: Database, id: string, fields: Partial<ProfileRow>): Promise<void> {
  await db.updateTable('profiles').set(fields).where('id', '=', id).execute();
}

/** Call inside `changeProfile`. */
export async function setPossession(db: Database, id: string, possession: Possession): Promise<void> {
  await db
    .insertInto('possessions')
    .values({ profile_id: id, ...possession })
    .onConflict((conflict) => conflict.columns(['profile_id', 'kind', 'item']).doUpdateSet({ count: possession.count }))
    .execute();
}

export async function deleteProfile(db: Database, id: string): Promise<void> {
  await db.transaction().execute((transaction) => transaction.deleteFrom('profiles').where('id', '=', id).execute());
}

/** The best scores, highest first and without their decks. Of two that are equal, the older profile leads. */
export async function bestProfiles(db: Database, count: number): Promise<StoredProfile[]> {
  const rows = await db
    .selectFrom('profiles')
    .selectAll()
    .where('best_score', '>', 0)
    .where('id', 'not in', (query) => query.selectFrom('bans').select('target'))
    .orderBy('best_score', 'desc')
    .orderBy('created_at')
    .limit(count)
    .execute();
  const owned =
    rows.length > 0
      ? await possessionsOf(
          db,
          rows.map(({ id }) => id),
        )
      : [];
  return rows.map((row) => ({
    ...row,
    decks: [],
    possessions: owned.filter(({ profile_id }) => profile_id === row.id),
  }));
}
