import type { DamageRow, ReplayOffer } from '@guncircle/shared';
import { signal } from '@preact/signals';

/** What there is to see again after a death or a match. */
export class Aftermath {
  readonly damage = signal<DamageRow[]>([]);
  /** Setting it to false skips it. */
  readonly isKillCam = signal(false);
  /** Saves the last life, in an endless arena. */
  readonly keep = signal<(() => Promise<void>) | null>(null);
  /** Of the latest match. */
  readonly replay = signal<ReplayOffer | null>(null);
}
