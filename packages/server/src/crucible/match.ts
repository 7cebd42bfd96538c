import {
  byFaction,
  type Card,
  type CrucibleContent,
  cardCalled,
  FACTIONS,
  type Faction,
  type Means,
  NO_FORCE,
  type Play,
  type Position,
  project,
  pushOf,
  type Random,
  type RoundResult,
  scoreRound,
  signsOf,
  type Tell,
  type Vector,
} from '@guncircle/shared';
import { drawHeadline, type Headline, type HeadlinePart, halvesOf, leanOf, Secrets } from './headlines.ts';
import { Pile } from './pile.ts';

/** A source of chance for each purpose. A real table's are all cryptographic, and a test can vary one alone. */
export type Chance = (purpose: 'headline' | 'draw' | 'bots' | 'draft' | Faction) => Random;

export interface MatchSetting {
  content: CrucibleContent;
  headlines: HeadlinePart[];
  chance: Chance;
}

/** All that a bot is given: what a person in its seat sees, with the headline read for it. */
export interface Knowledge extends Means {
  /** As the headline's parts are written. */
  lean: Vector;
  history: readonly RoundResult[];
  positions: Record<Faction, Position>;
  /** Null until every Meme is down. */
  tells: Record<Faction, Tell> | null;
  /** One's own Meme and raise, once they are down. */
  opening: Play | null;
}

/** The cards of one match, secrets and all, with no clock and no people. */
export class Match {
  readonly history: RoundResult[] = [];
  /** One for each round so far. */
  readonly headlines: Headline[] = [];
  readonly content: CrucibleContent;
  positions: Record<Faction, Position>;
  /** The Memes and raises of this round, once all are down. */
  openings: Record<Faction, Play> | null = null;
  private readonly setting: MatchSetting;
  private readonly piles: Record<Faction, Record<Card['type'], Pile>>;
  private readonly secrets: Secrets;
  private stub!: Vector;

  /** Deals the first round. `decks` are card ids. */
  constructor(setting: MatchSetting, decks: Record<Faction, string[]>) {
    const { content, chance } = setting;
    const { crucible: rules } = content;
    this.setting = setting;
    this.content = content;
    this.secrets = new Secrets(rules, chance('draw'));
    this.positions = byFaction(() => ({ currency: rules.startingCurrency, lasting: NO_FORCE, canRaise: true }));
    this.piles = byFaction((faction) => {
      const pileOf = (type: Card['type']): Pile => {
        const cards = decks[faction].filter((id) => cardCalled(content, id)?.type === type);
        return new Pile(cards, rules.hand[type], chance(faction));
      };
      return { meme: pileOf('meme'), item: pileOf('item') };
    });
    this.deal();
  }

  /** From 1. */
  get round(): number {
    return this.headlines.length;
  }

  get headline(): Headline {
    return this.headlines.at(-1) as Headline;
  }

  get isLastRound(): boolean {
    return this.round === this.content.crucible.rounds;
  }

  private get lean(): Vector {
    return leanOf(this.content.crucible, this.headline.who.lean, this.headline.does.lean);
  }

  meansOf(faction: Faction): Means {
    const { meme, item } = this.piles[faction];
    return { faction, hand: [...meme.hand, ...item.hand], ...this.positions[faction] };
  }

  /** Null is a watcher. */
  tellsFor(viewer: Faction | null): Record<Faction, Tell> | null {
    const { openings, content } = this;
    if (!openings) return null;
    const own = viewer && project(content, this.meansOf(viewer), { meme: openings[viewer].meme, items: [] });
    const peeks = own?.effects.some(({ effect }) => effect.kind === 'peek');
    return byFaction((faction) => {
      const { meme, raise } = openings[faction];
      return { signs: signsOf(pushOf(cardCalled(content, meme) as Card)), raise, ...(peeks && { meme }) };
    });
  }

  knowledgeOf(faction: Faction): Knowledge {
    const { lean, history, positions } = this;
    const opening = this.openings?.[faction] ?? null;
    const { hand, currency, lasting, canRaise } = this.meansOf(faction);
    return {
      faction,
      hand,
      currency,
      lasting,
      canRaise,
      lean,
      history,
      positions,
      tells: this.tellsFor(faction),
      opening,
    };
  }

  /** Scores plays that have been checked with `playFault`. Nothing changes until `finishRound`. */
  score(plays: Record<Faction, Play>): RoundResult {
    const { round: number, headline, lean, stub } = this;
    return {
      number,
      headline: headline.text,
      halves: halvesOf(headline),
      lean,
      stub,
      ...scoreRound(this.content, number, stub, plays, this.positions),
    };
  }

  finishRound(result: RoundResult): void {
    this.history.push(result);
    this.positions = byFaction((faction) => result.outcomes[faction].after);
    for (const faction of FACTIONS) {
      const { meme, items } = result.outcomes[faction].play;
      this.piles[faction].meme.discard(meme);
      for (const item of items) this.piles[faction].item.discard(item);
    }
  }

  nextRound(): void {
    const { positions, content } = this;
    const { acts } = this.history.at(-1) as RoundResult;
    this.positions = byFaction((faction) => ({
      ...positions[faction],
      currency: positions[faction].currency + content.crucible.currencyPerRound,
    }));
    for (const faction of FACTIONS) {
      const draws = acts.filter(({ by, effect }) => by === faction && effect.kind === 'draw');
      this.piles[faction].meme.refill(draws.reduce((sum, { amount = 0 }) => sum + amount, 0));
      this.piles[faction].item.refill();
    }
    this.deal();
  }

  private deal(): void {
    const { headlines, chance } = this.setting;
    this.openings = null;
    this.headlines.push(drawHeadline(headlines, this.headlines, chance('headline')));
    this.stub = this.secrets.drawStub(this.headline);
  }
}
