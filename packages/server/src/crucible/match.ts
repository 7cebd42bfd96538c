import {
  byFaction,
  type Card,
  type CrucibleContent,
  cardCalled,
  FACTIONS,
  type Faction,
  type Means,
  type Play,
  project,
  type Random,
  type RoundResult,
  scoreRound,
  type Vector,
} from '@guncircle/shared';
import { type BotKnowledge, readHeadline } from './bot.ts';
import { drawHeadline, drawStub, type Headline, type HeadlinePart } from './headlines.ts';
import { Pile } from './pile.ts';

/** A source of chance for each purpose. A real table's are all cryptographic, and a test can vary one alone. */
export type Chance = (purpose: 'headline' | 'draw' | 'bots' | Faction) => Random;

export interface MatchSetting {
  content: CrucibleContent;
  headlines: HeadlinePart[];
  chance: Chance;
}

interface Contender {
  piles: Record<Card['type'], Pile>;
  currency: number;
}

/** The cards of one match, secrets and all, with no clock and no people. */
export class Match {
  readonly history: RoundResult[] = [];
  /** From 1. */
  round = 0;
  private readonly setting: MatchSetting;
  private readonly contenders: Record<Faction, Contender>;
  private story!: Headline;
  private stub!: Vector;

  /** Deals the first round. `decks` are card ids. */
  constructor(setting: MatchSetting, decks: Record<Faction, string[]>) {
    const { content, chance } = setting;
    this.setting = setting;
    this.contenders = byFaction((faction) => {
      const pileOf = (type: Card['type']): Pile => {
        const cards = decks[faction].filter((id) => cardCalled(content, id)?.type === type);
        return new Pile(cards, content.crucible.hand[type], chance(faction));
      };
      return { piles: { meme: pileOf('meme'), item: pileOf('item') }, currency: content.crucible.startingCurrency };
    });
    this.deal();
  }

  get headline(): string {
    return this.story.text;
  }

  get isLastRound(): boolean {
    return this.round === this.setting.content.crucible.rounds;
  }

  meansOf(faction: Faction): Means {
    const { piles, currency } = this.contenders[faction];
    return { faction, hand: [...piles.meme.hand, ...piles.item.hand], currency };
  }

  /** All that a bot is given. `noise` is how badly it reads. */
  knowledgeOf(faction: Faction, noise?: number): BotKnowledge {
    const reading = readHeadline(this.story.lean, this.setting.chance('bots'), noise);
    return { ...this.meansOf(faction), reading, history: this.history };
  }

  /** Scores plays that have been checked with `playFault`. Nothing changes until `finishRound`. */
  score(plays: Record<Faction, Play>): RoundResult {
    const { round: number, headline, stub } = this;
    return { number, headline, stub, outcomes: scoreRound(this.setting.content, stub, plays) };
  }

  finishRound(result: RoundResult): void {
    this.history.push(result);
    for (const faction of FACTIONS) {
      const contender = this.contenders[faction];
      const { play } = result.outcomes[faction];
      contender.currency -= project(this.setting.content, play).cost;
      contender.piles.meme.discard(play.meme);
      for (const item of play.items) contender.piles.item.discard(item);
    }
  }

  nextRound(): void {
    for (const contender of Object.values(this.contenders)) {
      contender.currency += this.setting.content.crucible.currencyPerRound;
      for (const pile of Object.values(contender.piles)) pile.refill();
    }
    this.deal();
  }

  private deal(): void {
    const { content, headlines, chance } = this.setting;
    const earlier = this.history.map(({ headline }) => headline);
    this.round++;
    this.story = drawHeadline(content.crucible, headlines, earlier, chance('headline'));
    this.stub = drawStub(content.crucible, this.story, chance('draw'));
  }
}
