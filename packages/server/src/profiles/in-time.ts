import pTimeout from 'p-timeout';
import { PATIENCE_MS } from '../storage/tables.ts';
import { StorageAway } from './refusal.ts';

/** Less than a client waits for an answer. */
const ANSWER_MS = PATIENCE_MS + 1000;

/** Gives up on work that hangs. It may still take effect later, but is never confirmed. */
export const inTime = <T>(work: Promise<T>, milliseconds: number = ANSWER_MS): Promise<T> =>
  pTimeout(work, { milliseconds, fallback: () => Promise.reject(new StorageAway('it did not answer in time')) });
