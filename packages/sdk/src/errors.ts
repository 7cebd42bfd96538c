import {
  CLOSE_BAD_PACKET,
  CLOSE_IDLE,
  CLOSE_REMOVED,
  Refusal,
  readCloseReason,
  type Worded,
  wordsFor,
} from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type * as api from './api.ts';

export type Failure =
  | 'unreachable'
  | 'full'
  | 'outdated'
  | 'refused'
  | 'expired'
  | 'gone'
  | 'unauthorized'
  | 'storage'
  | 'removed'
  | 'idle'
  | 'rateLimited';

export class ConnectionError extends Error implements api.ConnectionError {
  readonly failure: Failure;
  readonly reason: string;

  constructor(failure: Failure, message: string, reason: string = failure) {
    super(message);
    this.failure = failure;
    this.reason = reason;
  }
}

const refusal = (failure: Failure, why: Partial<Worded>): ConnectionError =>
  new ConnectionError(failure, wordsFor(why), why.reason);

const FAILURES: Record<number, Failure> = {
  [Refusal.invalid]: 'refused',
  [Refusal.unauthorized]: 'unauthorized',
  [Refusal.storage]: 'storage',
  [Refusal.rateLimited]: 'rateLimited',
  [Refusal.barred]: 'removed',
  413: 'refused',
  [Refusal.outdated]: 'outdated',
  [Refusal.gone]: 'expired',
  [Refusal.full]: 'full',
};

/** Turns whatever joining threw into words for a person. */
export function explain(error: unknown, url: string): ConnectionError {
  if (error instanceof ConnectionError) return error;
  // `data` is the body of an HTTP error.
  const { code = 0, message = '', data } = error as { code?: number; message?: string; data?: Partial<Worded> };
  const { reason, values } = data ?? {};
  // A proxy answers with this status too, and with a page in place of a message.
  if (code === Refusal.away)
    return new ConnectionError(
      'unreachable',
      t('The server cannot take players just now. Try again in a moment.'),
      reason,
    );
  const failure = FAILURES[code];
  if (failure) return refusal(failure, { reason, values, message });
  return new ConnectionError('unreachable', t('No GunCircle server answers at {url}.', { url }));
}

/** Why a room closed a socket for good, or null if another may be opened. */
export function dismissal(code: number, reason: string = ''): ConnectionError | null {
  if (code === CLOSE_REMOVED) return refusal('removed', readCloseReason(reason));
  if (code === CLOSE_IDLE) return refusal('idle', readCloseReason(reason));
  return code === CLOSE_BAD_PACKET
    ? new ConnectionError('refused', t('The server closed the connection: {fault}.', { fault: reason }), 'invalid')
    : null;
}

/** Whether asking again in a moment may give another answer. */
export const isPassing = ({ failure }: ConnectionError): boolean =>
  ['unreachable', 'full', 'storage', 'rateLimited'].includes(failure);
