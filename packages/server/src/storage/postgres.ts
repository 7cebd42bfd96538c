import type { Socket } from 'node:net';
import { Kysely, PostgresDialect } from 'kysely';
import { type Database, PATIENCE_MS, type Tables } from './tables.ts';

/** A connection that says nothing for this long is cut. The pool closes an idle one sooner. */
const SILENCE_MS = 20_000;

export async function openPostgres(url: string): Promise<Database> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    types,
    connectionTimeoutMillis: PATIENCE_MS,
    lock_timeout: PATIENCE_MS,
    idleTimeoutMillis: SILENCE_MS / 2,
    // A server that is cut off must not hold its locks for ever.
    idle_in_transaction_session_timeout: SILENCE_MS,
  });
  // A lost connection fails the query that meets it. Unheard, the same news would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => {
    client.on('error', () => {});
    // Not pg's query_timeout, which hands a connection back to the pool in the middle of its transaction.
    const socket = (client as unknown as { connection: { stream: Socket } }).connection.stream;
    socket.setTimeout(SILENCE_MS, () => socket.destroy());
  });
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}
