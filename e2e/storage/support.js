import { fileURLToPath } from 'node:url';
import { sql } from 'kysely';
import { onTestFinished } from 'vitest';
import { addZombie, harm } from '../../bench/virtual-room/staging.ts';
import { loadContent } from '../../packages/server/src/content/load-content.ts';
import { openStorage } from '../../packages/server/src/storage/open-storage.ts';
import { runCommand } from '../support/command.js';
import { askPostgres, emptyPlace } from '../support/databases.js';
import { serve } from '../support/server.js';

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

export const content = loadContent();
export const forSale = content.skins
  .filter(({ price, currency }) => price > 0 && currency === 'coins')
  .sort((a, b) => a.price - b.price);

export async function serveOn(engine, options = {}) {
  const place = await emptyPlace(engine);
  return { place, ...(await serve({ data: place.data }, { databaseUrl: place.databaseUrl, ...options })) };
}

/** A second connection, as another process would have. */
export async function open(place) {
  const { db } = await openStorage(place);
  onTestFinished(() => db.destroy());
  return db;
}

export const setCoins = (db, id, coins) => db.updateTable('profiles').set({ coins }).where('id', '=', id).execute();

export const storedRow = (db, id) => db.selectFrom('profiles').selectAll().where('id', '=', id).executeTakeFirst();

/** Runs the built command on a place. */
export function command(place, ...args) {
  const variables = { DATABASE_URL: place.databaseUrl ?? '', GUNCIRCLE_DATA: place.data };
  const running = runCommand(args, { cwd: place.data, variables });
  onTestFinished(running.kill);
  return running;
}

/** Has a player kill a zombie of the first kind. */
export function slay(server, name) {
  const { host } = server.room();
  const victim = addZombie(host, 0, { x: 50, y: 50 });
  harm(host, victim, victim.hp, server.body(name));
}

/** The coins that a player's own client has been told of. */
export function purseOf({ connection }) {
  const { coins, unsavedCoins } = connection.session.frame(false).self.vitals;
  return { coins, unsavedCoins };
}

/** Makes every write fail. Gives a function that ends the outage. */
export async function takeAway(place) {
  if (place.databaseUrl) {
    const name = new URL(place.databaseUrl).pathname.slice(1);
    await askPostgres(`alter database ${name} allow_connections false`);
    await askPostgres(`select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
    return () => askPostgres(`alter database ${name} allow_connections true`);
  }
  const db = await open(place);
  await sql`begin immediate`.execute(db);
  return () => sql`rollback`.execute(db);
}
