import { signal } from '@preact/signals';

/** Pressing on after the last point is spent must not pick a class, which is for life. */
const CLASS_PAUSE_MS = 600;

export interface Offer {
  type: 'upgrade' | 'branch';
  slot: number;
}

/** What a gamepad has selected in the upgrade panel. */
export const selectedOffer = signal<Offer | undefined>(undefined);

/** Keeps `selectedOffer` on something that can be taken. */
export class UpgradeCursor {
  private offers: Offer[] = [];
  private pressedAt = -Infinity;

  /** In the panel's order. The cursor stays where it is if it can, also from one level to the next. */
  offer(offers: Offer[]): void {
    this.offers = offers;
    if (offers.length > 0 && this.place < 0) selectedOffer.value = offers[0];
  }

  move(step: number): void {
    const { offers } = this;
    if (offers.length > 0) selectedOffer.value = offers.at((this.place + step) % offers.length);
    this.pressedAt = -Infinity;
  }

  take(now: number): Offer | undefined {
    const offer = this.offers[this.place];
    const hasty = offer?.type === 'branch' && now < this.pressedAt + CLASS_PAUSE_MS;
    this.pressedAt = now;
    return hasty ? undefined : offer;
  }

  private get place(): number {
    const selected = selectedOffer.peek();
    return this.offers.findIndex(({ type, slot }) => type === selected?.type && slot === selected.slot);
  }
}
