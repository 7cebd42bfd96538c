import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';
import type { Database, Storage } from './tables.ts';

interface Migration {
  /** The tables that it adds to a backup, each with its primary key, and each after those that it refers to. */
  tables: Record<string, string[]>;
  /** Those that it adds for a running server's own use, which a backup of its format does not hold. */
  scratch?: string[];
  up(schema: Kysely<unknown>['schema']): { execute(): Promise<unknown> }[];
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();
const owner = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('profiles.id').onDelete('cascade');

/** Format n is what the first n of these make. One that has been released never changes. */
const MIGRATIONS: Migration[] = [
  {
    tables: { profiles: ['id'], tokens: ['hash'], possessions: ['profile_id', 'kind', 'item'] },
    scratch: ['savers'],
    up: (schema) => [
      schema
        .createTable('profiles')
        .addColumn('id', 'text', key)
        .addColumn('name', 'text', required)
        .addColumn('created_at', 'bigint', required)
        .addColumn('coins', 'bigint', (column) => column.notNull().check(sql`coins >= 0`))
        .addColumn('worn_body', 'text')
        .addColumn('worn_gun', 'text')
        .addColumn('worn_tag', 'text')
        .addColumn('kills', 'bigint', required)
        .addColumn('zombies', 'bigint', required)
        .addColumn('best_level', 'bigint', required)
        .addColumn('best_combo', 'bigint', required)
        .addColumn('best_score', 'bigint', required)
        .addColumn('seconds_played', 'bigint', required)
        .addColumn('recovery_hash', 'text', (column) => column.unique()),
      schema.createIndex('profiles_by_score').on('profiles').column('best_score'),
      schema
        .createTable('tokens')
        .addColumn('hash', 'text', key)
        .addColumn('profile_id', 'text', owner)
        .addColumn('created_at', 'bigint', required),
      schema.createIndex('tokens_by_profile').on('tokens').column('profile_id'),
      schema
        .createTable('possessions')
        .addColumn('profile_id', 'text', owner)
        .addColumn('kind', 'text', required)
        .addColumn('item', 'text', required)
        .addColumn('count', 'bigint', required)
        .addPrimaryKeyConstraint('possessions_key', ['profile_id', 'kind', 'item']),
      schema
        .createTable('savers')
        .addColumn('id', 'text', key)
        .addColumn('batch', 'bigint', required)
        .addColumn('saved_at', 'bigint', required),
    ],
  },
  {
    tables: {
      conversations: ['profile_id', 'npc'],
      grants: ['profile_id', 'npc', 'item', 'site'],
      notes: ['profile_id', 'id'],
    },
    up: (schema) => [
      schema
        .createTable('conversations')
        .addColumn('profile_id', 'text', owner)
        .addColumn('npc', 'text', required)
        .addColumn('turn', 'bigint', required)
        .addColumn('save', 'text', required)
        .addColumn('transcript', 'text', required)
        .addPrimaryKeyConstraint('conversations_key', ['profile_id', 'npc']),
      schema
        .createTable('grants')
        .addColumn('profile_id', 'text', owner)
        .addColumn('npc', 'text', required)
        .addColumn('item', 'text', required)
        .addColumn('site', 'text', required)
        .addPrimaryKeyConstraint('grants_key', ['profile_id', 'npc', 'item', 'site']),
      schema
        .createTable('notes')
        .addColumn('profile_id', 'text', owner)
        .addColumn('id', 'text', required)
        .addColumn('category', 'text', required)
        .addColumn('title', 'text', required)
        .addColumn('text', 'text', required)
        .addColumn('saved_at', 'bigint', required)
        .addPrimaryKeyConstraint('notes_key', ['profile_id', 'id']),
    ],
  },
  {
    tables: { decks: ['profile_id', 'id'], matches: ['profile_id', 'id'] },
    up: (schema) => [
      schema
        .alterTable('profiles')
        .addColumn('pills', 'bigint', (column) => column.notNull().defaultTo(0).check(sql`pills >= 0`)),
      schema
        .createTable('decks')
        .addColumn('profile_id', 'text', owner)
        .addColumn('id', 'text', required)
        .addColumn('name', 'text', required)
        .addColumn('cards', 'text', required)
        .addPrimaryKeyConstraint('decks_key', ['profile_id', 'id']),
      schema
        .createTable('matches')
        .addColumn('profile_id', 'text', owner)
        .addColumn('id', 'text', required)
        .addColumn('played_at', 'bigint', required)
        .addColumn('record', 'text', required)
        .addPrimaryKeyConstraint('matches_key', ['profile_id', 'id']),
    ],
  },
  {
    tables: {},
    up: (schema) => [
      schema.alterTable('profiles').addColumn('best_wave', 'bigint', (column) => column.notNull().defaultTo(0)),
    ],
  },
  {
    tables: { bans: ['target'] },
    scratch: ['invitations'],
    up: (schema) => [
      schema
        .createTable('bans')
        .addColumn('target', 'text', key)
        .addColumn('reason', 'text', required)
        .addColumn('created_at', 'bigint', required),
      schema
        .createTable('invitations')
        .addColumn('code', 'text', key)
        .addColumn('invitation', 'text', required)
        .addColumn('ends_at', 'bigint', required),
    ],
  },
  {
    // Without the savers, a restored database would pay again the batches that a server still has on its own disk.
    tables: {
      identity: ['id'],
      savers: ['id'],
      arena_matches: ['profile_id', 'id'],
      ratings: ['profile_id', 'mode'],
      mutes: ['target'],
      reports: ['id'],
      admin_actions: ['id'],
      maps: ['id'],
    },
    up: (schema) => [
      schema.createTable('identity').addColumn('id', 'text', key),
      schema
        .createTable('arena_matches')
        .addColumn('profile_id', 'text', owner)
        .addColumn('id', 'text', required)
        .addColumn('played_at', 'bigint', required)
        .addColumn('record', 'text', required)
        .addPrimaryKeyConstraint('arena_matches_key', ['profile_id', 'id']),
      schema
        .createTable('ratings')
        .addColumn('profile_id', 'text', owner)
        .addColumn('mode', 'text', required)
        .addColumn('mu', 'bigint', required)
        .addColumn('sigma', 'bigint', required)
        .addColumn('matches', 'bigint', required)
        .addPrimaryKeyConstraint('ratings_key', ['profile_id', 'mode']),
      schema
        .createTable('mutes')
        .addColumn('target', 'text', key)
        .addColumn('reason', 'text', required)
        .addColumn('created_at', 'bigint', required),
      schema
        .createTable('maps')
        .addColumn('id', 'text', key)
        .addColumn('profile_id', 'text', owner)
        .addColumn('shared_at', 'bigint', required)
        .addColumn('listing', 'text', required)
        .addColumn('document', 'text', required),
      schema.createIndex('maps_by_profile').on('maps').column('profile_id'),
      ...['reports', 'admin_actions'].map((table) =>
        schema
          .createTable(table)
          .addColumn('id', 'text', key)
          .addColumn('created_at', 'bigint', required)
          .addColumn('record', 'text', required),
      ),
    ],
  },
];

export const FORMAT = MIGRATIONS.length;

/** Any number will do, so long as every release uses the same. */
const POSTGRES_LOCK = 0x67756e63;

/** The tables of a format that a backup holds, with their primary keys. */
export const tablesOf = (format: number): [table: string, key: string[]][] =>
  MIGRATIONS.slice(0, format).flatMap(({ tables }) => Object.entries(tables));

/** 0 for a database with nothing of GunCircle's in it. */
export async function formatOf(db: Database, engine: Storage['engine']): Promise<number> {
  const { rows } = await (engine === 'postgres'
    ? sql`select 1 where to_regclass('format') is not null`
    : sql`select 1 from sqlite_master where name = 'format'`
  ).execute(db);
  if (rows.length === 0) return 0;
  const { version } = await db.selectFrom('format').select('version').executeTakeFirstOrThrow();
  refuseNewer(version);
  return version;
}

export function refuseNewer(format: number): void {
  if (format > FORMAT)
    throw new Error(`it is from a newer GunCircle (format ${format}, and this one knows ${FORMAT}). Upgrade GunCircle`);
}

/**
 * Runs `work` in a transaction that no other process's reshaping overlaps. Kysely's migrator is not used, because on
 * SQLite it takes no lock and no transaction.
 */
export const reshape = <T>({ db, engine }: Storage, work: (db: Database, format: number) => Promise<T>): Promise<T> =>
  db.transaction().execute(async (transaction) => {
    if (engine === 'postgres') {
      await sql`set local lock_timeout = 0`.execute(transaction);
      await sql`select pg_advisory_xact_lock(${sql.lit(POSTGRES_LOCK)})`.execute(transaction);
    }
    return work(transaction, await formatOf(transaction, engine));
  });

/** Call inside `reshape`. */
export async function migrate(db: Database, from: number, to: number = FORMAT): Promise<void> {
  if (from === to) return;
  if (from === 0) await db.schema.createTable('format').addColumn('version', 'integer', required).execute();
  for (const migration of MIGRATIONS.slice(from, to)) {
    for (const step of migration.up(db.schema)) await step.execute();
  }
  await db.deleteFrom('format').execute();
  await db.insertInto('format').values({ version: to }).execute();
}

/** Call inside `reshape`. */
export async function dropEverything(db: Database, format: number): Promise<void> {
  if (format === 0) return;
  const tables = tablesOf(format).map(([table]) => table);
  const scratch = MIGRATIONS.slice(0, format).flatMap((migration) => migration.scratch ?? []);
  for (const table of new Set([...tables.reverse(), ...scratch, 'format'])) await db.schema.dropTable(table).execute();
}
