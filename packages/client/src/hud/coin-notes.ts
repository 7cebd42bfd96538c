import type { Vitals } from '@guncircle/shared';
import { signal } from '@preact/signals';

const GAIN_SHOWN_MS = 1200;
/** A save takes well under this, unless the database is away. */
const LATE_MS = 1500;

/** What the HUD says beside the saved balance. */
export class CoinNotes {
  /** Coins earned in the last moment. */
  readonly gain = signal(0);
  /** Coins that have waited too long for the database. */
  readonly late = signal(0);
  private last: Pick<Vitals, 'coins' | 'unsavedCoins'> | null = null;
  private gainedAt = 0;
  private savedAt = 0;

  update({ coins, unsavedCoins }: Vitals, now: number): void {
    const last = this.last ?? { coins, unsavedCoins };
    this.last = { coins, unsavedCoins };
    const earned = coins + unsavedCoins - last.coins - last.unsavedCoins;
    if (earned > 0) {
      this.gain.value += earned;
      this.gainedAt = now;
    } else if (now > this.gainedAt + GAIN_SHOWN_MS) this.gain.value = 0;
    if (unsavedCoins === 0 || coins > last.coins) this.savedAt = now;
    this.late.value = now > this.savedAt + LATE_MS ? unsavedCoins : 0;
  }
}
