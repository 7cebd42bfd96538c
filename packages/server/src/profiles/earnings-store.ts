import type { Balance } from '@guncircle/shared';
import { type RawBuilder, sql } from 'kysely';
import { writeMatch } from '../crucible/match-history.ts';
import { writeArenaMatch } from '../results/arena-history.ts';
import type { Database, ProfileRow } from '../storage/tables.ts';
import { addEarnings, type Batch, type Earnings, NO_EARNINGS } from './earnings.ts';

const plus = (column: keyof ProfileRow, amount: number): RawBuilder<number> => sql`${sql.ref(column)} + ${amount}`;

const atLeast = (column: keyof ProfileRow, value: number): RawBuilder<number> =>
  sql`case when ${sql.ref(column)} < ${value} then ${value} else ${sql.ref(column)} end`;

/**
 * Pays those of the batches that have not been paid before. Each saver's must come in order. Gives the balances of all
 * their profiles, by id.
 */
export const saveBatches = (db: Database, batches: Batch[]): Promise<Map<string, Balance>> =>
  db.transaction().execute(async (transaction) => {
    const paidUpTo = new Map<string, number>();
    const latest = new Map(batches.map(({ saver, number }) => [saver, number]));
    for (const [saver, number] of inOneOrder(latest))
      paidUpTo.set(saver, await advanceSaver(transaction, saver, number));

    const due = new Map<string, Earnings>();
    for (const { saver, number, earnings } of batches) {
      const isNew = number > (paidUpTo.get(saver) as number);
      for (const [id, earned] of earnings) due.set(id, addEarnings(due.get(id) ?? NO_EARNINGS, isNew ? earned : {}));
    }
    const balances = new Map<string, Balance>();
    for (const [id, earned] of inOneOrder(due)) {
      const balance = await pay(transaction, id, earned);
      if (balance) balances.set(id, balance);
    }
    return balances;
  });

/** So that two servers cannot each hold a row that the other waits for. */
const inOneOrder = <T>(rows: Map<string, T>): [string, T][] => [...rows].sort(([a], [b]) => (a < b ? -1 : 1));

/** Holds the saver's row until the commit. Gives the number of the last batch that was paid before. */
async function advanceSaver(db: Database, id: string, number: number): Promise<number> {
  const mark = { saved_at: Date.now() };
  const { batch } = await db
    .insertInto('savers')
    .values({ id, batch: 0, ...mark })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(mark))
    .returning('batch')
    .executeTakeFirstOrThrow();
  if (number > batch) await db.updateTable('savers').set({ batch: number }).where('id', '=', id).execute();
  return batch;
}

/** Gives nothing for a profile that has been deleted. */
async function pay(db: Database, id: string, earned: Earnings): Promise<Balance | undefined> {
  const balance = await db
    .updateTable('profiles')
    .where('id', '=', id)
    .set({
      coins: plus('coins', earned.coins),
      pills: plus('pills', earned.pills),
      kills: plus('kills', earned.kills),
      zombies: plus('zombies', earned.zombies),
      seconds_played: plus('seconds_played', earned.secondsPlayed),
      best_level: atLeast('best_level', earned.bestLevel),
      best_combo: atLeast('best_combo', earned.bestCombo),
      best_wave: atLeast('best_wave', earned.bestWave),
      best_score: atLeast('best_score', earned.bestScore),
    })
    .returning(['coins', 'pills'])
    .executeTakeFirst();
  if (!balance) return undefined;
  for (const record of earned.matches) await writeMatch(db, id, record);
  for (const match of earned.arenaMatches) await writeArenaMatch(db, id, match);
  return balance;
}
