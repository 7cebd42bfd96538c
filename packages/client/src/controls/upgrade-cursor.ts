import { signal } from '@preact/signals';

export interface Offer {
  type: 'upgrade' | 'branch';
  slot: number;
}

/** What a gamepad has selected in the upgrade panel. */
export const selectedOffer = signal<Offer | undefined>(undefined);

/** Keeps `selectedOffer` on something that can be taken. */
export class UpgradeCursor {
  private offers: Offer[] = [];

  /** In the panel's order. The cursor stays where it is if it can, also from one level to the next. */
  offer(offers: Offer[]): void {
    this.offers = offers;
    if (offers.length > 0 && this.index < 0) selectedOffer.value = offers[0];
  }

  move(step: number): void {
    const { offers } = this;
    if (offers.length > 0) selectedOffer.value = offers.at((this.index + step) % offers.length);
  }

  get selected(): Offer | undefined {
    return this.offers[this.index];
  }

  private get index(): number {
    const selected = selectedOffer.peek();
    return this.offers.findIndex(({ type, slot }) => type === selected?.type && slot === selected.slot);
  }
}
