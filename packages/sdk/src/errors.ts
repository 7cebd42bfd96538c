import { CLOSE_BAD_PACKET, CLOSE_IDLE, CLOSE_REMOVED, Refusal } from '@guncircle/shared';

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

export class ConnectionError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, message: string) {
    super(message);
    this.failure = failure;
  }
}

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
  const { code = 0, message = '' } = error as { code?: number; message?: string };
  // A proxy answers with this status too, and with a page in place of a message.
  if (code === Refusal.away)
    return new ConnectionError('unreachable', 'The server cannot take players just now. Try again in a moment.');
  const failure = FAILURES[code];
  if (failure) return new ConnectionError(failure, message);
  return new ConnectionError('unreachable', `No GunCircle server answers at ${url}.`);
}

/** Why a room closed a socket for good, or null if another may be opened. */
export function dismissal(code: number, reason: string = ''): ConnectionError | null {
  if (code === CLOSE_REMOVED) return new ConnectionError('removed', reason);
  if (code === CLOSE_IDLE) return new ConnectionError('idle', reason);
  return code === CLOSE_BAD_PACKET
    ? new ConnectionError('refused', `The server closed the connection: ${reason}.`)
    : null;
}

/** Whether asking again in a moment may give another answer. */
export const isPassing = ({ failure }: ConnectionError): boolean =>
  ['unreachable', 'full', 'storage', 'rateLimited'].includes(failure);
