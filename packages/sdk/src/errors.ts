import { Refusal } from '@guncircle/shared';

export type Failure =
  'unreachable' | 'full' | 'outdated' | 'refused' | 'expired' | 'gone' | 'stranger' | 'storage' | 'removed';

export class ConnectionError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, message: string) {
    super(message);
    this.failure = failure;
  }
}

const FAILURES: Record<number, Failure> = {
  [Refusal.invalid]: 'refused',
  [Refusal.stranger]: 'stranger',
  [Refusal.storage]: 'storage',
  [Refusal.hasty]: 'refused',
  [Refusal.barred]: 'refused',
  413: 'refused',
  [Refusal.outdated]: 'outdated',
  [Refusal.gone]: 'expired',
  [Refusal.full]: 'full',
};

/** Turns whatever joining threw into words for a person. */
export function explain(error: unknown, url: string): ConnectionError {
  if (error instanceof ConnectionError) return error;
  const { code = 0, message = '' } = error as { code?: number; message?: string };
  const failure = FAILURES[code];
  if (failure) return new ConnectionError(failure, message);
  return new ConnectionError('unreachable', `No GunCircle server answers at ${url}.`);
}
