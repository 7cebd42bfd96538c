import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import { PACKAGE_ROOT } from '../package-root.ts';
import { PATIENCE_MS } from './tables.ts';

export type Question = Pick<CompiledQuery, 'sql' | 'parameters'>;
export type Answer = QueryResult<unknown> | { failure: string };

/** The built file even when this runs from the source, because a worker cannot load TypeScript on Node 20. */
const WORKER = join(PACKAGE_ROOT, 'dist', 'node', 'sqlite-worker.js');

/** One connection, in a worker thread, lent to one caller at a time. */
class WorkerDriver implements Driver, DatabaseConnection {
  private readonly worker: Worker;
  private readonly waiting: (() => void)[] = [];
  private lent = false;
  private failure: Error | null = null;

  constructor(address: string) {
    this.worker = new Worker(WORKER, { workerData: address, execArgv: [] });
    this.worker.on('error', (error) => {
      this.failure = error;
    });
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const asked = performance.now();
    await this.waitForTurn();
    if (performance.now() - asked > PATIENCE_MS) {
      await this.releaseConnection();
      throw new Error('the database is too busy');
    }
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.waiting.shift();
    this.lent = next !== undefined;
    next?.();
  }

  /** A writer takes the lock first: one that asked for it later would fail at once instead of waiting. */
  async beginTransaction(_: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(accessMode === 'read only' ? 'begin' : 'begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  /** SQLite has already rolled back after some errors, and its complaint about that would hide them. */
  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback')).catch(() => {});
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failure) throw this.failure;
    this.worker.postMessage({ sql, parameters } satisfies Question);
    const [answer] = (await once(this.worker, 'message')) as [Answer];
    if ('failure' in answer) throw new Error(answer.failure);
    return answer as QueryResult<Row>;
  }

  streamQuery(): never {
    throw new Error('this driver does not stream');
  }

  async destroy(): Promise<void> {
    await this.waitForTurn();
    this.failure = new Error('the database is closed');
    await this.worker.terminate();
    await this.releaseConnection();
  }

  private async waitForTurn(): Promise<void> {
    if (this.lent) await new Promise<void>((resolve) => this.waiting.push(resolve));
    this.lent = true;
  }
}

/** `address` is a path or a `file:` URL. */
export const sqliteDialect = (address: string): Dialect => ({
  createDriver: () => new WorkerDriver(address),
  createAdapter: () => new SqliteAdapter(),
  createIntrospector: (db) => new SqliteIntrospector(db),
  createQueryCompiler: () => new SqliteQueryCompiler(),
});
