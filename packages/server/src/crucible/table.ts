import {
  ANIMATION_SECONDS,
  type AutoPlay,
  byFaction,
  type Deck,
  FACTIONS,
  type Faction,
  type Play,
  pick,
  playFault,
  type RoundResult,
  type Status,
  type TableKind,
  type TableRequest,
} from '@guncircle/shared';
import { choosePlay } from './bot.ts';
import { Match, type MatchSetting } from './match.ts';
import { type Guest, type Person, Seating, type SeatOptions, TableRefusal } from './seating.ts';

/** Long enough for a reload. Until then, a table waits for someone who has dropped. */
export const GRACE_MS = 10_000;
/** Someone who has made a private table may be in another app, sending the link. */
const PRIVATE_LOBBY_GRACE_MS = 300_000;
/** From the first call for a rematch, so that an idle tab cannot block it. */
const REMATCH_MS = 30_000;
const ABANDONED_MS = 90_000;

/** One table's people and clock, with no sockets and no storage. Times are in milliseconds. */
export class Table {
  readonly kind: TableKind;
  readonly seating: Seating;
  match: Match | null = null;
  matchNumber = 0;
  status: Status = 'DEBATE_PHASE';
  /** When it moves on by itself. */
  deadline: number | null = null;
  staged: Partial<Record<Faction, Play | null>> = {};
  played: Partial<Record<Faction, Play>> = {};
  /** The rounds of this match that each seat's person played, and no bot. */
  ownRounds = byFaction((): number[] => []);
  autoPlays = byFaction((): Record<number, AutoPlay> => ({}));
  readonly ready = new Set<Faction>();
  /** The round that is `RESOLVING`. Nobody is shown it until `reveal`. */
  pending: RoundResult | null = null;
  private readonly setting: MatchSetting;
  /** When anyone was last connected. */
  private attendedAt: number;
  private revealedAt = 0;

  constructor(kind: TableKind, setting: MatchSetting, now: number) {
    this.kind = kind;
    this.setting = setting;
    this.attendedAt = now;
    this.seating = new Seating(setting.content);
    if (kind === 'quick') this.deadline = now + setting.content.crucible.lobbySeconds * 1000;
  }

  get isOver(): boolean {
    return this.status === 'RESOLVED' && this.match?.isLastRound === true;
  }

  /** The person who may start a private table's first match. */
  get host(): Person | undefined {
    if (this.kind !== 'private' || this.match) return undefined;
    return this.seating.people.find((person) => isPresent(person, this.attendedAt));
  }

  private get lobbyGrace(): number {
    return this.kind === 'private' ? PRIVATE_LOBBY_GRACE_MS : GRACE_MS;
  }

  private get connected(): Person[] {
    return this.seating.people.filter(({ awaySince }) => awaySince === null);
  }

  isAbandoned(now: number): boolean {
    const patience = this.match ? ABANDONED_MS : this.lobbyGrace;
    return (
      now > this.attendedAt + patience &&
      this.seating.people.every(({ awaySince }) => awaySince !== null && now > awaySince + patience)
    );
  }

  /** Gives a profile a seat, unless it has one. Throws a `TableRefusal`. */
  admit(profile: Guest, options: SeatOptions, now: number): void {
    const person = this.seating.find(profile.id);
    if (person) {
      this.seating.update(person, profile);
      if (!this.match && options.faction) this.seating.move(person, options.faction, options.deck);
    } else if (this.match || (this.kind === 'bots' && this.seating.people.length > 0))
      throw new TableRefusal('That table has begun without you.');
    else this.seating.add(profile, options, now);
  }

  /** Throws a `TableRefusal`, and then changes nothing. */
  hear(person: Person, request: TableRequest, now: number): void {
    this.step(now);
    if (request.type === 'leave') {
      if (this.match && !this.isOver) person.awaySince = now - GRACE_MS;
      else this.seating.remove(person);
      return;
    }
    if (request.type === 'sit' || request.type === 'start') {
      if (this.match) throw new TableRefusal('The match has already begun.');
      if (request.type === 'sit') this.seating.move(person, request.faction, request.deck);
      else if (person === this.host) this.startMatch(now);
      else throw new TableRefusal('Only the first to sit down at a private table can start it.');
      return;
    }
    const isCurrent = request.match === this.matchNumber && request.round === this.match?.round;
    if (request.type === 'ready') {
      if (!isCurrent || this.status !== 'RESOLVED') return;
      this.ready.add(person.faction);
      this.deadline ??= now + REMATCH_MS;
      return;
    }
    if (!this.match || !isCurrent || this.status !== 'DEBATE_PHASE')
      throw new TableRefusal('Too late: that round is over.');
    if (this.played[person.faction]) throw new TableRefusal('You have already played this round.');
    const fault = request.play && playFault(this.setting.content, this.match.meansOf(person.faction), request.play);
    if (fault) throw new TableRefusal(fault);
    this.staged[person.faction] = request.play;
    if (request.type === 'play') this.commit(person.faction, request.play);
  }

  /** Does whatever has become due. */
  step(now: number): void {
    if (this.connected.length > 0) this.attendedAt = now;
    const isDue = this.deadline !== null && now >= this.deadline;
    if (!this.match) this.stepLobby(now, isDue);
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
    this.deadline = this.isOver ? null : now + (ANIMATION_SECONDS + this.setting.content.crucible.boardSeconds) * 1000;
  }

  private commit(faction: Faction, play: Play): void {
    this.played[faction] = play;
    this.ownRounds[faction].push((this.match as Match).round);
  }

  private stepLobby(now: number, isDue: boolean): void {
    this.seating.removeAwaySince(now - this.lobbyGrace);
    const { length } = this.connected;
    const isTime = this.kind === 'bots' || isDue || (this.kind === 'quick' && length === FACTIONS.length);
    if (isTime && length > 0) this.startMatch(now);
  }

  private stepDebate(match: Match, now: number, isDue: boolean): void {
    // Someone who is absent may yet come back, so they are played for only when that holds up the others.
    const othersWait =
      this.connected.length > 0 &&
      this.seating.people.every((person) => this.played[person.faction] || !isPresent(person, now));
    for (const faction of FACTIONS) {
      const person = this.seating.at(faction);
      if (this.played[faction] || (person && !isDue && !othersWait)) continue;
      const firstMeme = { meme: match.meansOf(faction).hand[0] as string, items: [] };
      const own = this.staged[faction] ?? (person?.awaySince === null ? firstMeme : null);
      if (own) this.commit(faction, own);
      else this.played[faction] = choosePlay(this.setting.content, match.knowledgeOf(faction));
      if (person) this.autoPlays[faction][match.round] = !own ? 'bot' : own === firstMeme ? 'firstMeme' : 'staged';
    }
    if (FACTIONS.some((faction) => !this.played[faction])) return;
    this.pending = match.score(this.played as Record<Faction, Play>);
    this.status = 'RESOLVING';
    this.deadline = null;
  }

  private areReady(now: number): boolean {
    return (
      this.connected.length > 0 &&
      now >= this.revealedAt + ANIMATION_SECONDS * 1000 &&
      this.seating.people.every((person) => this.ready.has(person.faction) || !isPresent(person, now))
    );
  }

  private stepBoard(match: Match, now: number, isDue: boolean): void {
    if (!isDue && !this.areReady(now)) return;
    match.nextRound();
    this.startRound(match, now);
  }

  /** A rematch is for those who asked for it and are still here. With none of them left, it is called off. */
  private stepSummary(now: number, isDue: boolean): void {
    const willing = this.seating.people.filter((person) => this.ready.has(person.faction) && isPresent(person, now));
    if (willing.length === 0) {
      this.ready.clear();
      this.deadline = null;
    } else if (isDue || this.areReady(now)) {
      this.seating.people = willing;
      this.startMatch(now);
    }
  }

  private startMatch(now: number): void {
    const { content, chance } = this.setting;
    const botDeck = (faction: Faction): Deck =>
      pick(
        chance('bots'),
        content.decks.filter((deck) => deck.faction === faction),
      ) as Deck;
    this.match = new Match(
      this.setting,
      byFaction((faction) => {
        const person = this.seating.at(faction);
        return (person ? this.seating.deckOf(person) : botDeck(faction)).cards;
      }),
    );
    this.matchNumber++;
    this.ownRounds = byFaction(() => []);
    this.autoPlays = byFaction(() => ({}));
    this.startRound(this.match, now);
  }

  private startRound(match: Match, now: number): void {
    this.status = 'DEBATE_PHASE';
    this.deadline = now + this.setting.content.crucible.debateSeconds * 1000;
    this.staged = {};
    this.played = {};
    this.ready.clear();
    this.stepDebate(match, now, false);
  }
}

const isPresent = ({ awaySince }: Person, now: number): boolean => awaySince === null || now < awaySince + GRACE_MS;
