import { type Why, wordsFor } from '@guncircle/shared';

/** A no that a player may be shown. They are sent `why`, and the message says the same in English. */
export class Refused extends Error {
  readonly why: Why;

  constructor(why: Why, options?: ErrorOptions) {
    super(wordsFor(why), options);
    this.why = why;
  }
}
