import { type RawBuilder, sql } from 'kysely';
import type { Database, ProfileRow } from '../storage/tables.ts';
import type { Batch } from './earnings.ts';

/** A server that was killed leaves its row behind. No batch is retried for this long. */
const SAVER_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

const plus = (column: keyof ProfileRow, amount: number): RawBuilder<number> => sql`${sql.ref(column)} + ${amount}`;

const atLeast = (column: keyof ProfileRow, value: number): RawBuilder<number> =>
  sql`case when ${sql.ref(column)} < ${value} then ${value} else ${sql.ref(column)} end`;

/** Adds a batch to its profiles, unless it has been added before. Gives their coins, by profile id. */
export const saveBatch = (db: Database, { saver, number, earnings }: Batch): Promise<Map<string, number>> =>
  db.transaction().execute(async (transaction) => {
    const mark = { batch: number, saved_at: Date.now() };
    const isNew = await transaction
      .insertInto('savers')
      .values({ id: saver, ...mark })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(mark).where('savers.batch', '<', number))
      .returning('id')
      .executeTakeFirst();
    const balances = new Map<string, number>();
    if (!isNew) return balances;
    // In one order, so that two servers cannot each hold a row that the other waits for.
    for (const [id, earned] of [...earnings].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const row = await transaction
        .updateTable('profiles')
        .where('id', '=', id)
        .set({
          coins: plus('coins', earned.coins),
          kills: plus('kills', earned.kills),
          zombies: plus('zombies', earned.zombies),
          seconds_played: plus('seconds_played', earned.secondsPlayed),
          best_level: atLeast('best_level', earned.bestLevel),
          best_combo: atLeast('best_combo', earned.bestCombo),
          best_wave: atLeast('best_wave', earned.bestWave),
          best_score: atLeast('best_score', earned.bestScore),
        })
        .returning('coins')
        .executeTakeFirst();
      if (row) balances.set(id, row.coins);
    }
    return balances;
  });

export async function forgetOldSavers(db: Database): Promise<void> {
  const longAgo = Date.now() - SAVER_LIFE_MS;
  await db
    .transaction()
    .execute((transaction) => transaction.deleteFrom('savers').where('saved_at', '<', longAgo).execute());
}
