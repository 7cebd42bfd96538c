import { because, type Why } from '@guncircle/shared';
import { Refused } from '../refused.ts';

/** The rules say no. Thrown inside a change to a profile, it undoes the change. */
export class ProfileRefusal extends Refused {
  readonly kind: 'unauthorized' | 'unknown' | 'forbidden' | 'poor';

  constructor(kind: ProfileRefusal['kind'], why: Why) {
    super(why);
    this.kind = kind;
  }
}

export const unauthorized = (): ProfileRefusal => new ProfileRefusal('unauthorized', because('noSuchToken'));

/** The database did not answer, or failed. */
export class StorageAway extends Refused {
  constructor(cause: string) {
    super(because('storageAway'), { cause });
  }
}
