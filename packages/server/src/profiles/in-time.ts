import { PATIENCE_MS } from '../storage/tables.ts';
import { StorageAway } from './refusal.ts';

/** Less than a client waits for an answer. */
const ANSWER_MS = PATIENCE_MS + 1000;

/** Gives up on work that hangs. It may still take effect later, but is never confirmed. */
export function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new StorageAway('it did not answer in time')), ANSWER_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
