import type { Random } from '@guncircle/shared';

/** One seat's cards of one type: those in hand, those to draw and those played. */
export class Pile {
  readonly hand: string[] = [];
  private readonly random: Random;
  private readonly handSize: number;
  private stock: string[];
  private discards: string[] = [];

  constructor(cards: string[], handSize: number, random: Random) {
    this.stock = [...cards];
    this.handSize = handSize;
    this.random = random;
    this.refill();
  }

  discard(id: string): void {
    this.discards.push(...this.hand.splice(this.hand.indexOf(id), 1));
  }

  /** Each card is picked as it is drawn, so there is no order of the deck to keep secret. */
  refill(extra = 0): void {
    while (this.hand.length < this.handSize + extra && this.stock.length + this.discards.length > 0) {
      if (this.stock.length === 0) [this.stock, this.discards] = [this.discards, []];
      this.hand.push(...this.stock.splice(Math.floor(this.random() * this.stock.length), 1));
    }
  }
}
