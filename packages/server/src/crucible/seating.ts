import {
  because,
  type CrucibleContent,
  type Deck,
  deckSuits,
  FACTIONS,
  type Faction,
  type Profile,
} from '@guncircle/shared';
import { uniqueName } from '../names/names.ts';
import { Refused } from '../refused.ts';

const MAX_WATCHERS = 30;

/** The table's rules say no. */
export class TableRefusal extends Refused {}

export type Guest = Pick<Profile, 'id' | 'name' | 'pills' | 'unsaved' | 'decks'>;

export interface SeatOptions {
  faction?: Faction | undefined;
  deck?: string | undefined;
}

export interface Visitor {
  profile: Guest;
  /** The profile's, with a number if someone here has one like it. */
  name: string;
  /** Null for a watcher. */
  faction: Faction | null;
  deckId: string;
  /** Whether a watcher wants a seat in the next match. */
  isQueued: boolean;
  /** When their connection was lost, or their seat was given out. Null while they are connected. */
  awaySince: number | null;
}

export type Person = Visitor & { faction: Faction };

export const isSeated = (visitor: Visitor): visitor is Person => visitor.faction !== null;

/** Who sits where, with which deck, and who watches. A seat belongs to a profile, so any tab or device can take it up again. */
export class Seating {
  /** In the order that they came. */
  everyone: Visitor[] = [];
  private readonly content: CrucibleContent;

  constructor(content: CrucibleContent) {
    this.content = content;
  }

  get people(): Person[] {
    return this.everyone.filter(isSeated);
  }

  get watchers(): Visitor[] {
    return this.everyone.filter(({ faction }) => faction === null);
  }

  get free(): Faction[] {
    return FACTIONS.filter((faction) => !this.at(faction));
  }

  at(faction: Faction): Person | undefined {
    return this.people.find((person) => person.faction === faction);
  }

  find(profileId: string): Visitor | undefined {
    return this.everyone.find(({ profile }) => profile.id === profileId);
  }

  /** With no options, it is the first free seat and its first deck. */
  add(profile: Guest, options: SeatOptions, now: number): void {
    const faction = options.faction ?? this.free[0];
    if (!faction) throw new TableRefusal(because('tableFull'));
    const visitor = this.arrival(profile, now);
    this.move(visitor, faction, options.deck);
    this.everyone.push(visitor);
  }

  addWatcher(profile: Guest, now: number): void {
    this.requireRoomToWatch();
    this.everyone.push(this.arrival(profile, now));
  }

  standAside(visitor: Visitor): void {
    if (isSeated(visitor)) this.requireRoomToWatch();
    visitor.faction = null;
  }

  /** Takes the profile as it now stands, under its new name if it has one. */
  update(visitor: Visitor, profile: Guest): void {
    if (profile.name !== visitor.profile.name) visitor.name = this.nameFor(profile);
    visitor.profile = profile;
  }

  /** As last saved. The faction's first starter deck stands in for one that has been deleted, or is another faction's. */
  deckOf({ profile, faction, deckId }: Person): Deck {
    const starters = this.content.decks.filter((deck) => deck.faction === faction);
    const own = profile.decks.filter((deck) => deckSuits(this.content, deck, faction));
    return ([...own, ...starters].find(({ id }) => id === deckId) ?? starters[0]) as Deck;
  }

  move(visitor: Visitor, faction: Faction, deckId = ''): void {
    if ((this.at(faction) ?? visitor) !== visitor) throw new TableRefusal(because('seatTaken'));
    const isOwn = visitor.profile.decks.some(({ id }) => id === deckId);
    if (deckId && !isOwn && !this.content.decks.some((deck) => deck.id === deckId && deck.faction === faction))
      throw new TableRefusal(because('deckUnsuited'));
    Object.assign(visitor, { faction, deckId });
  }

  /** Only the `willing` play next. Watchers among them take the seats that the rest give up, or that were free. */
  reseat(willing: Visitor[]): void {
    this.everyone = this.everyone.filter((visitor) => !isSeated(visitor) || willing.includes(visitor));
    for (const watcher of this.watchers) {
      if (willing.includes(watcher)) watcher.faction = this.free[0] ?? null;
      watcher.isQueued = false;
    }
  }

  remove(visitor: Visitor): void {
    this.everyone = this.everyone.filter((other) => other !== visitor);
  }

  removeAwaySince(time: number, seatedToo: boolean): void {
    this.everyone = this.everyone.filter(
      (visitor) => visitor.awaySince === null || visitor.awaySince > time || (isSeated(visitor) && !seatedToo),
    );
  }

  private arrival(profile: Guest, now: number): Visitor {
    return { profile, name: this.nameFor(profile), faction: null, deckId: '', isQueued: false, awaySince: now };
  }

  private requireRoomToWatch(): void {
    if (this.watchers.length >= MAX_WATCHERS)
      throw new TableRefusal(because('tableWatchersFull', { most: MAX_WATCHERS }));
  }

  private nameFor(profile: Guest): string {
    const others = this.everyone.filter((other) => other.profile.id !== profile.id);
    return uniqueName(
      profile.name,
      others.map(({ name }) => name),
    );
  }
}
