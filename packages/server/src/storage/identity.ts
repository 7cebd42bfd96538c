import { createHash, randomBytes } from 'node:crypto';
import type { Database } from './tables.ts';

export const idOf = async (db: Database): Promise<string> =>
  (await db.selectFrom('identity').select('id').executeTakeFirstOrThrow()).id;

/**
 * Gives the database an id, unless it has one. That of an older database comes from its first profile, so that the
 * backups made before it had an id get the same one. Call inside `reshape`.
 */
export async function ensureId(db: Database): Promise<void> {
  if (await db.selectFrom('identity').select('id').executeTakeFirst()) return;
  const first = await db
    .selectFrom('profiles')
    .select('id')
    .orderBy('created_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  const seed = first?.id ?? randomBytes(16);
  await db
    .insertInto('identity')
    .values({ id: createHash('sha256').update(seed).digest('hex').slice(0, 16) })
    .execute();
}
