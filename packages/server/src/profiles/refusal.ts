/** The rules say no. Thrown inside a change to a profile, it undoes the change. */
export class ProfileRefusal extends Error {
  readonly reason: 'unauthorized' | 'unknown' | 'forbidden' | 'poor';

  constructor(reason: ProfileRefusal['reason'], message: string) {
    super(message);
    this.reason = reason;
  }
}

export const unauthorized = (): ProfileRefusal =>
  new ProfileRefusal('unauthorized', 'This server has no profile with that token.');

/** The database did not answer, or failed. */
export class StorageAway extends Error {
  constructor(cause: string) {
    super('The server cannot reach its database. Try again in a moment.', { cause });
  }
}
