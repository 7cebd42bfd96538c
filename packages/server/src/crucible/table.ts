import {
  ANIMATION_SECONDS,
  type AutoPlay,
  because,
  byFaction,
  contentWith,
  type Deck,
  FACTIONS,
  type Faction,
  type Play,
  pick,
  type RoundResult,
  type Status,
  type TableKind,
  type TableOptions,
  type TableRequest,
} from '@guncircle/shared';
import { botPlay } from './bots/levels.ts';
import { Debate } from './debate.ts';
import { Draft } from './draft.ts';
import { Match, type MatchSetting } from './match.ts';
import { type Guest, isSeated, type Person, Seating, type SeatOptions, TableRefusal, type Visitor } from './seating.ts';

/** Long enough for a reload. Until then, a table waits for someone who has dropped. */
export const GRACE_MS = 10_000;
/** Someone who has made a private table may be in another app, sending the link. */
const PRIVATE_LOBBY_GRACE_MS = 300_000;
/** From the first call for a rematch, so that an idle tab cannot block it. */
const REMATCH_MS = 30_000;
const ABANDONED_MS = 90_000;
const LESSON = { rounds: 3, bots: 'easy', draft: false } as const;

type Request<Type> = Extract<TableRequest, { type: Type }>;

/** One table's people and clock, with no sockets and no storage. Times are in milliseconds. */
export class Table {
  readonly kind: TableKind;
  readonly seating: Seating;
  options: TableOptions;
  draft: Draft | null = null;
  match: Match | null = null;
  debate: Debate | null = null;
  matchNumber = 0;
  status: Status = 'DEBATE_PHASE';
  /** When it moves on by itself. */
  deadline: number | null = null;
  /** The rounds of this match that each seat's person played, and no bot. */
  ownRounds = byFaction((): number[] => []);
  autoPlays = byFaction((): Record<number, AutoPlay> => ({}));
  readonly ready = new Set<Faction>();
  /** The round that is `RESOLVING`. Nobody is shown it until `reveal`. */
  pending: RoundResult | null = null;
  /** What the match did to its people's ratings, once its last round is revealed. */
  ratingChanges: Partial<Record<Faction, number>> = {};
  private readonly setting: MatchSetting;
  /** When anyone was last connected. */
  private attendedAt: number;
  private revealedAt = 0;

  /** A quick match and a lesson take none of what is `wanted`. */
  constructor(kind: TableKind, setting: MatchSetting, now: number, wanted: Partial<TableOptions> = {}) {
    const { rounds, debateSeconds, lobbySeconds } = setting.content.crucible;
    this.kind = kind;
    this.setting = setting;
    this.attendedAt = now;
    this.seating = new Seating(setting.content);
    const own = kind === 'lesson' ? LESSON : kind === 'quick' ? {} : wanted;
    this.options = { rounds, seconds: debateSeconds, bots: 'normal', draft: false, ...own };
    if (kind === 'quick') this.deadline = now + lobbySeconds * 1000;
  }

  get hasBegun(): boolean {
    return this.match !== null || this.draft !== null;
  }

  get isOver(): boolean {
    return this.status === 'RESOLVED' && this.match?.isLastRound === true;
  }

  /** Whoever may set a private table's options, between matches, and start its first. */
  get host(): Visitor | undefined {
    if (this.kind !== 'private' || (this.hasBegun && !this.isOver)) return undefined;
    return this.seating.everyone.find((visitor) => isPresent(visitor, this.attendedAt));
  }

  private get lobbyGrace(): number {
    return this.kind === 'private' ? PRIVATE_LOBBY_GRACE_MS : GRACE_MS;
  }

  private get connected(): Person[] {
    return this.seating.people.filter(({ awaySince }) => awaySince === null);
  }

  isAbandoned(now: number): boolean {
    const patience = this.hasBegun ? ABANDONED_MS : this.lobbyGrace;
    return (
      now > this.attendedAt + patience &&
      this.seating.everyone.every(({ awaySince }) => awaySince !== null && now > awaySince + patience)
    );
  }

  /** Gives a profile a seat, unless it has one. With none to give, a private table lets it watch. Throws a `TableRefusal`. */
  admit(profile: Guest, options: SeatOptions, now: number): void {
    const { seating, hasBegun, kind } = this;
    const visitor = seating.find(profile.id);
    if (visitor) {
      seating.update(visitor, profile);
      if (!hasBegun && options.faction) seating.move(visitor, options.faction, options.deck);
    } else if (kind === 'private' && (hasBegun || seating.free.length === 0)) seating.addWatcher(profile, now);
    else if (hasBegun || (isSolo(kind) && seating.people.length > 0)) throw new TableRefusal(because('tableBegun'));
    else seating.add(profile, options, now);
  }

  /** Throws a `TableRefusal`, and then changes nothing. */
  hear(visitor: Visitor, request: TableRequest, now: number): void {
    this.step(now);
    switch (request.type) {
      case 'leave':
        if (isSeated(visitor) && this.hasBegun && !this.isOver) visitor.awaySince = now - GRACE_MS;
        else this.seating.remove(visitor);
        break;
      case 'configure':
        if (visitor !== this.host) throw new TableRefusal(because('hostSetsUp'));
        this.options = { ...this.options, ...request.options };
        break;
      case 'sit':
      case 'watch':
      case 'start':
        this.hearInLobby(visitor, request, now);
        break;
      case 'ready':
        this.hearReady(visitor, request, now);
        break;
      default:
        if (!isSeated(visitor)) throw new TableRefusal(because('onlyWatching'));
        if (request.type === 'pick') this.hearPick(visitor, request);
        else this.hearPlay(visitor, request);
    }
  }

  /** Does whatever has become due. */
  step(now: number): void {
    if (this.seating.everyone.some(({ awaySince }) => awaySince === null)) this.attendedAt = now;
    const isDue = this.deadline !== null && now >= this.deadline;
    if (this.hasBegun) this.seating.removeAwaySince(now - ABANDONED_MS, false);
    if (this.draft) this.stepDraft(this.draft, now, isDue);
    else if (!this.match) this.stepLobby(now, isDue);
    else if (this.status === 'DEBATE_PHASE') this.stepDebate(this.match, now, isDue);
    else if (this.isOver) this.stepSummary(now, isDue);
    else if (this.status === 'RESOLVED') this.stepBoard(this.match, now, isDue);
  }

  /** Call when the pending round has been stored. */
  reveal(now: number): void {
    this.match?.finishRound(this.pending as RoundResult);
    this.pending = null;
    this.status = 'RESOLVED';
    this.revealedAt = now;
    this.allow(now, this.isOver ? null : ANIMATION_SECONDS + this.setting.content.crucible.boardSeconds);
  }

  /** A lesson has no clock. */
  private allow(now: number, seconds: number | null): void {
    this.deadline = seconds === null || this.kind === 'lesson' ? null : now + seconds * 1000;
  }

  private hearInLobby(visitor: Visitor, request: Request<'sit' | 'watch' | 'start'>, now: number): void {
    if (this.hasBegun) throw new TableRefusal(because('matchBegun'));
    if (request.type === 'sit') this.seating.move(visitor, request.faction, request.deck);
    else if (request.type === 'watch') {
      if (this.kind !== 'private') throw new TableRefusal(because('notWatchable'));
      this.seating.standAside(visitor);
    } else if (visitor !== this.host) throw new TableRefusal(because('hostStarts'));
    else if (this.seating.people.length === 0) throw new TableRefusal(because('nobodySeated'));
    else this.begin(now);
  }

  private hearReady(visitor: Visitor, { match, round }: Request<'ready'>, now: number): void {
    if (match !== this.matchNumber || round !== this.match?.round || this.status !== 'RESOLVED') return;
    if (isSeated(visitor)) this.ready.add(visitor.faction);
    else visitor.isQueued = this.isOver;
    if (this.isOver) this.deadline ??= now + REMATCH_MS;
  }

  private hearPick({ faction }: Person, { pass, card }: Request<'pick'>): void {
    const { draft } = this;
    if (draft?.pass !== pass || draft.left[faction] === 0) throw new TableRefusal(because('handPassed'));
    if (!draft.hands[faction].includes(card)) throw new TableRefusal(because('notInHand'));
    draft.take(faction, card);
  }

  private hearPlay({ faction }: Person, request: Request<'stage' | 'play'>): void {
    const { debate } = this;
    const isCurrent = request.match === this.matchNumber && request.round === this.match?.round;
    if (!isCurrent || this.status !== 'DEBATE_PHASE') throw new TableRefusal(because('roundOver'));
    if (request.step !== debate?.step) throw new TableRefusal(because('memesDown'));
    debate.stage(faction, request.play);
    if (request.type === 'play') debate.played[faction] = request.play;
  }

  /** Someone who is absent may yet come back, so they are played for only when that holds up the others. */
  private areOthersWaiting(now: number, isDone: (faction: Faction) => unknown): boolean {
    return (
      this.connected.length > 0 &&
      this.seating.people.every((person) => isDone(person.faction) || !isPresent(person, now))
    );
  }

  private stepLobby(now: number, isDue: boolean): void {
    this.seating.removeAwaySince(now - this.lobbyGrace, true);
    const { length } = this.connected;
    const isTime = isSolo(this.kind) || isDue || (this.kind === 'quick' && length === FACTIONS.length);
    if (isTime && length > 0) this.begin(now);
  }

  private stepDraft(draft: Draft, now: number, isDue: boolean): void {
    const isTime = isDue || this.areOthersWaiting(now, (faction) => draft.left[faction] === 0);
    for (const faction of FACTIONS) if (isTime || !this.seating.at(faction)) draft.takeFor(faction);
    if (!draft.isPassDone) return;
    if (draft.moveOn()) {
      this.allow(now, this.options.seconds);
      this.stepDraft(draft, now, false);
    } else this.startMatch(now, draft.picked);
  }

  private stepDebate(match: Match, now: number, isDue: boolean): void {
    const debate = this.debate as Debate;
    const isTime = isDue || this.areOthersWaiting(now, (faction) => debate.played[faction]);
    for (const faction of FACTIONS) {
      const person = this.seating.at(faction);
      const bot = (): Play => botPlay(match, faction, this.options.bots, this.setting.chance('bots'));
      if (debate.played[faction]) continue;
      if (!person) debate.played[faction] = bot();
      else if (isTime) debate.playFor(faction, person.awaySince === null ? null : bot);
    }
    const { plays } = debate;
    if (!plays) return;
    if (debate.step === 'meme') {
      debate.showTells(plays);
      this.allow(now, match.content.crucible.itemSeconds);
      this.stepDebate(match, now, false);
      return;
    }
    for (const { faction } of this.seating.people) {
      const how = debate.autoPlays[faction];
      if (how) this.autoPlays[faction][match.round] = how;
      if (how !== 'bot') this.ownRounds[faction].push(match.round);
    }
    this.pending = match.score(plays);
    this.status = 'RESOLVING';
    this.deadline = null;
  }

  private areReady(now: number): boolean {
    return (
      now >= this.revealedAt + ANIMATION_SECONDS * 1000 &&
      this.areOthersWaiting(now, (faction) => this.ready.has(faction))
    );
  }

  private stepBoard(match: Match, now: number, isDue: boolean): void {
    if (!isDue && !this.areReady(now)) return;
    match.nextRound();
    this.startRound(match, now);
  }

  /** A rematch is for those who asked for it and are still here. With none of them left, it is called off. */
  private stepSummary(now: number, isDue: boolean): void {
    const willing = this.seating.everyone.filter(
      (visitor) => (isSeated(visitor) ? this.ready.has(visitor.faction) : visitor.isQueued) && isPresent(visitor, now),
    );
    if (willing.length === 0) {
      this.ready.clear();
      this.deadline = null;
    } else if (isDue || this.areReady(now)) {
      this.seating.reseat(willing);
      this.begin(now);
    }
  }

  private begin(now: number): void {
    const { content, chance } = this.setting;
    this.ready.clear();
    if (this.options.draft) {
      this.match = this.debate = null;
      this.draft = new Draft(content, chance('draft'));
      this.allow(now, this.options.seconds);
      this.stepDraft(this.draft, now, false);
      return;
    }
    const deckAt = (faction: Faction): Deck => {
      const person = this.seating.at(faction);
      const starters = content.decks.filter((deck) => deck.faction === faction);
      return person ? this.seating.deckOf(person) : (pick(chance('bots'), starters) as Deck);
    };
    this.startMatch(
      now,
      byFaction((faction) => deckAt(faction).cards),
    );
  }

  private startMatch(now: number, decks: Record<Faction, string[]>): void {
    this.draft = null;
    this.match = new Match({ ...this.setting, content: contentWith(this.setting.content, this.options) }, decks);
    this.matchNumber++;
    this.ownRounds = byFaction(() => []);
    this.autoPlays = byFaction(() => ({}));
    this.ratingChanges = {};
    this.startRound(this.match, now);
  }

  private startRound(match: Match, now: number): void {
    this.status = 'DEBATE_PHASE';
    this.allow(now, match.content.crucible.debateSeconds);
    this.debate = new Debate(match);
    this.ready.clear();
    this.stepDebate(match, now, false);
  }
}

const isSolo = (kind: TableKind): boolean => kind === 'bots' || kind === 'lesson';

const isPresent = ({ awaySince }: Visitor, now: number): boolean => awaySince === null || now < awaySince + GRACE_MS;
