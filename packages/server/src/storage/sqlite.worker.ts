// SQLite's driver is synchronous, so it runs here, where no tick waits for it.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import type Database from 'libsql';
import type { Answer, Question } from './sqlite-dialect.ts';
import { PATIENCE_MS } from './tables.ts';

/**
 * A prepared statement that finds the database locked is never reset by the driver, and blocks every later commit.
 * So what can meet a lock is not prepared, and every write must be inside a transaction.
 */
const TAKES_LOCK = /^(begin|commit|pragma (journal_mode|wal_checkpoint))/;

const port = parentPort as MessagePort;
const statements = new Map<string, Database.Statement>();
let database: Database.Database | undefined;

/** The driver is native code, which is not built for every system. Windows on ARM is one that it lacks. */
const Driver = await import('libsql').then(
  (driver) => driver.default,
  ({ message }: Error) => {
    const [cause] = message.split('\n');
    throw new Error(
      `SQLite does not run on this system (${process.platform} ${process.arch}: ${cause}), so set DATABASE_URL to use PostgreSQL`,
    );
  },
);

function answer({ sql, parameters }: Question): Answer {
  if (!database) {
    database = new Driver(workerData);
    database.exec(`pragma busy_timeout = ${PATIENCE_MS}; pragma foreign_keys = on`);
  }
  if (TAKES_LOCK.test(sql)) {
    database.exec(sql);
    return { rows: [] };
  }
  // Kept, because the driver frees a statement only when the collector gets to it.
  const statement = statements.get(sql) ?? database.prepare(sql);
  statements.set(sql, statement);
  if (statement.reader) return { rows: statement.all([...parameters]) };
  return { rows: [], numAffectedRows: BigInt(statement.run([...parameters]).changes) };
}

port.on('message', (question: Question) => {
  try {
    port.postMessage(answer(question));
  } catch (error) {
    port.postMessage({ failure: (error as Error).message } satisfies Answer);
  }
});
