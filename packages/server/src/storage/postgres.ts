import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type { ClientConfig, Pool, PoolClient, QueryResult } from 'pg';
import { type Encryption, encryptionsFor, splitTls, tlsSetting } from './postgres-tls.ts';
import { type Database, PATIENCE_MS, type Tables } from './tables.ts';

/** A connection that says nothing for this long is cut. The pool closes an idle one sooner. */
const SILENCE_MS = 20_000;

/** The second is so that a server that is cut off does not hold its locks for ever. */
const TIMEOUTS = `set local lock_timeout = ${PATIENCE_MS}; set local idle_in_transaction_session_timeout = ${SILENCE_MS}`;

/** Failures that say nothing of TLS, and so are no reason to try the other way. */
const OUT_OF_REACH = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UNREACH|ETIMEDOUT|57P03|timeout|terminated/;
const NO_TLS = 'The server does not support SSL connections';

export async function openPostgres(url: string): Promise<Database> {
  const { default: pg } = await import('pg');
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const { connectionString, parameters } = splitTls(url);
  const poolFor = (ssl: Encryption): Pool =>
    watched(
      new pg.Pool({
        connectionString,
        ssl,
        sslnegotiation: tlsSetting(parameters, 'sslnegotiation') as ClientConfig['sslnegotiation'],
        types,
        connectionTimeoutMillis: PATIENCE_MS,
        idleTimeoutMillis: SILENCE_MS / 2,
      }),
    );
  const { host } = new pg.Client({ connectionString, ssl: true });
  const pools = encryptionsFor(parameters, host).map(poolFor);
  const pool = {
    connect: async () => withTimeouts(await connectToAny(pools)),
    end: async () => void (await Promise.all(pools.map((each) => each.end()))),
  };
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

function watched(pool: Pool): Pool {
  // A lost connection fails the query that meets it. Unheard, the same news would end the process.
  pool.on('error', () => {});
  return pool.on('connect', (client) => {
    client.on('error', () => {});
    // Not pg's query_timeout, which hands a connection back to the pool in the middle of its transaction.
    const socket = (client as unknown as { connection: { stream: Socket } }).connection.stream;
    socket.setTimeout(SILENCE_MS, () => socket.destroy());
  });
}

/** `pg` cannot fall back from TLS or to it, so each way has a pool. One that has connections is asked first. */
async function connectToAny(pools: Pool[]): Promise<PoolClient> {
  const reasons = new Set<string>();
  for (const pool of [...pools].sort((a, b) => b.totalCount - a.totalCount)) {
    try {
      return await pool.connect();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (pools.length === 1 || OUT_OF_REACH.test(`${code} ${message}`)) throw error;
      if (message !== NO_TLS) reasons.add(message);
    }
  }
  throw new Error([...reasons].join('; then '));
}

/**
 * Sets the time-outs in each transaction, and gives a lone statement a transaction of its own. PgBouncer refuses them
 * at start-up, and in transaction mode would leave a session's settings to other clients.
 */
function withTimeouts(client: PoolClient): PostgresPoolClient {
  let isInTransaction = false;
  let isBroken = false;
  const begin = async (sql: string): Promise<QueryResult> =>
    ((await client.query(`${sql}; ${TIMEOUTS}`)) as unknown as [QueryResult])[0];
  const alone = async (sql: string, values: unknown[]): Promise<QueryResult> => {
    try {
      await begin('begin');
      const result = await client.query(sql, values);
      await client.query('commit');
      return result;
    } catch (error) {
      await client.query('rollback').catch(() => (isBroken = true));
      throw error;
    }
  };
  const query = (sql: string, values: unknown[]): Promise<QueryResult> => {
    if (isInTransaction) {
      isInTransaction = sql !== 'commit' && sql !== 'rollback';
      return client.query(sql, values);
    }
    isInTransaction = /^(begin|start transaction)\b/.test(sql);
    return isInTransaction ? begin(sql) : alone(sql, values);
  };
  // Kysely's type also asks for cursors, which the game does not use.
  return {
    query,
    release: (discard?: boolean) => client.release(discard || isBroken),
  } as unknown as PostgresPoolClient;
}
