import {
  byFaction,
  type Card,
  type CrucibleContent,
  cardCalled,
  dot,
  type Faction,
  pushOf,
  type Random,
  rivalsOf,
  stretched,
} from '@guncircle/shared';

/** A hand moves on when everyone has taken this many. */
const PICKS_A_PASS = 2;
/** The most that anyone takes from one deal, and the cards that are left over, so that the last pick is a choice. */
const PICKS_A_DEAL = 6;
const SPARE = 2;

/** Four decks being picked from passed hands, Memes first. Any card may come, whoever owns it. */
export class Draft {
  readonly picked = byFaction((): string[] => []);
  hands = byFaction((): string[] => []);
  /** How many each seat is still to take from its hand. */
  left = byFaction(() => 0);
  pass = 0;
  private readonly content: CrucibleContent;
  private readonly random: Random;

  constructor(content: CrucibleContent, random: Random) {
    this.content = content;
    this.random = random;
    this.moveOn();
  }

  get isPassDone(): boolean {
    return Object.values(this.left).every((count) => count === 0);
  }

  /** The card must be in the hand. */
  take(faction: Faction, id: string): void {
    const hand = this.hands[faction];
    this.picked[faction].push(...hand.splice(hand.indexOf(id), 1));
    this.left[faction]--;
  }

  /** Takes what is left to take, each time the card least like those that the seat has. */
  takeFor(faction: Faction): void {
    const cardOf = (id: string): Card => cardCalled(this.content, id) as Card;
    const bearing = (id: string): ReturnType<typeof pushOf> => stretched(pushOf(cardOf(id)), 1);
    const likeness = (id: string): number =>
      this.picked[faction]
        .filter((own) => cardOf(own).type === cardOf(id).type)
        .reduce((most, own) => Math.max(most, own === id ? 1 : dot(bearing(own), bearing(id))), -1);
    while (this.left[faction] > 0)
      this.take(faction, this.hands[faction].toSorted((a, b) => likeness(a) - likeness(b))[0] as string);
  }

  /** Passes the hands, or deals new ones. Gives false when the decks are whole. */
  moveOn(): boolean {
    const { deck } = this.content.crucible;
    const taken = this.picked.AUTH_LEFT.length;
    const type = taken < deck.meme ? 'meme' : 'item';
    const wanted = deck.meme + (type === 'item' ? deck.item : 0) - taken;
    if (wanted === 0) return false;
    const { hands } = this;
    this.hands = byFaction((faction) =>
      hands.AUTH_LEFT.length > SPARE
        ? hands[rivalsOf(faction)[0] as Faction]
        : this.deal(type, Math.min(PICKS_A_DEAL, wanted) + SPARE),
    );
    this.left = byFaction((faction) => Math.min(PICKS_A_PASS, this.hands[faction].length - SPARE));
    this.pass++;
    return true;
  }

  /** A hand has a card twice only if the content has too few. */
  private deal(type: Card['type'], count: number): string[] {
    const stock: string[] = [];
    return Array.from({ length: count }, () => {
      if (stock.length === 0) stock.push(...this.content.cards.flatMap((card) => (card.type === type ? card.id : [])));
      return stock.splice(Math.floor(this.random() * stock.length), 1)[0] as string;
    });
  }
}
