import {
  type AutoPlay,
  because,
  byFaction,
  FACTIONS,
  type Faction,
  leadingRival,
  type Play,
  playRefusal,
  type RoundStep,
} from '@guncircle/shared';
import type { Match } from './match.ts';
import { TableRefusal } from './seating.ts';

/** What the four seats have staged and played in one round. */
export class Debate {
  staged: Partial<Record<Faction, Play | null>> = {};
  /** In this step. */
  played: Partial<Record<Faction, Play>> = {};
  /** How the table played for a person, in the first step in which it did or in any in which a bot did. */
  readonly autoPlays: Partial<Record<Faction, AutoPlay>> = {};
  private readonly match: Match;

  constructor(match: Match) {
    this.match = match;
  }

  get step(): RoundStep {
    return this.match.openings ? 'items' : 'meme';
  }

  /** Null until everyone has played this step. */
  get plays(): Record<Faction, Play> | null {
    const { played } = this;
    return FACTIONS.every((faction) => played[faction]) ? byFaction((faction) => played[faction] as Play) : null;
  }

  /** Throws a `TableRefusal`, and then changes nothing. */
  stage(faction: Faction, play: Play | null): void {
    const { match } = this;
    const opening = match.openings?.[faction];
    if (this.played[faction]) throw new TableRefusal(because('alreadyPlayed'));
    if (opening && (play?.meme !== opening.meme || play.raise !== opening.raise))
      throw new TableRefusal(because('openingFixed'));
    const refusal = play && playRefusal(match.content, match.meansOf(faction), play);
    if (refusal) throw new TableRefusal(refusal);
    this.staged[faction] = play;
  }

  /** For a person whose time is up. A `bot` plays for one who is away and has staged nothing of their own. */
  playFor(faction: Faction, bot: (() => Play) | null): void {
    const { match } = this;
    const staged = this.staged[faction];
    if (bot && (!staged || this.autoPlays[faction] === 'bot')) {
      this.played[faction] = bot();
      this.autoPlays[faction] = 'bot';
      return;
    }
    const meme = match.meansOf(faction).hand[0] as string;
    this.played[faction] = staged ?? { meme, items: [], target: leadingRival(faction, match.history), raise: false };
    this.autoPlays[faction] ??= staged ? 'staged' : 'firstMeme';
  }

  /** Whatever Items were planned with a Meme stay staged. */
  showTells(openings: Record<Faction, Play>): void {
    this.match.openings = openings;
    this.staged = { ...openings };
    this.played = {};
  }
}
