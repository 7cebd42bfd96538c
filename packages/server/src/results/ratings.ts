import type { RatedPlayer } from '@guncircle/shared';
import { sql } from 'kysely';
import { ordinal, type Rating, rate, rating } from 'openskill';
import type { Database } from '../storage/tables.ts';

export type { Rating };

/** The database holds whole numbers. */
const PARTS = 1e6;
const BOARD_SIZE = 20;
/** Changes from two rooms at once could otherwise add up to less than no doubt. */
const LEAST_SIGMA = 0.5;

export const UNRATED: Rating = rating();

/** What players are shown: 1000 at first, and more as the game grows sure that they are good. */
export const shownRating = (skill: Rating): number => Math.round(1000 + 40 * ordinal(skill));

const fromRow = ({ mu, sigma }: Rating): Rating => ({ mu: mu / PARTS, sigma: Math.max(LEAST_SIGMA, sigma / PARTS) });

/** The sides' new ratings. Smaller sides are filled up with unrated players, as bots and guests filled them in play. */
export function rateSides(sides: { place: number; ratings: Rating[] }[]): Rating[][] {
  const size = Math.max(...sides.map(({ ratings }) => ratings.length));
  const teams = sides.map(({ ratings }) => Array.from({ length: size }, (_, index) => ratings[index] ?? UNRATED));
  return rate(teams, { rank: sides.map(({ place }) => place) });
}

/** By mode. */
export async function readRatings(db: Database, profileId: string): Promise<Map<string, Rating & { matches: number }>> {
  const rows = await db.selectFrom('ratings').selectAll().where('profile_id', '=', profileId).execute();
  return new Map(rows.map((row) => [row.mode, { ...fromRow(row), matches: row.matches }]));
}

/** A change, and not a new value, so that matches which end together or are saved late all count. */
export async function changeRating(db: Database, profileId: string, mode: string, change: Rating): Promise<void> {
  const [mu, sigma] = [Math.round(change.mu * PARTS), Math.round(change.sigma * PARTS)];
  const first = { mu: Math.round(UNRATED.mu * PARTS) + mu, sigma: Math.round(UNRATED.sigma * PARTS) + sigma };
  await db
    .insertInto('ratings')
    .values({ profile_id: profileId, mode, ...first, matches: 1 })
    .onConflict((conflict) =>
      conflict.columns(['profile_id', 'mode']).doUpdateSet({
        mu: sql`ratings.mu + ${mu}`,
        sigma: sql`ratings.sigma + ${sigma}`,
        matches: sql`ratings.matches + 1`,
      }),
    )
    .execute();
}

export async function readBoard(db: Database, mode: string): Promise<RatedPlayer[]> {
  const rows = await db
    .selectFrom('ratings')
    .innerJoin('profiles', 'profiles.id', 'ratings.profile_id')
    .select(['id', 'name', 'mu', 'sigma', 'matches'])
    .where('mode', '=', mode)
    .where('id', 'not in', (query) => query.selectFrom('bans').select('target'))
    .orderBy(sql`mu - 3 * sigma`, 'desc')
    .orderBy('created_at')
    .limit(BOARD_SIZE)
    .execute();
  return rows.map((row) => ({ id: row.id, name: row.name, rating: shownRating(fromRow(row)), matches: row.matches }));
}
