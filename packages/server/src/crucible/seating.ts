import { type CrucibleContent, type Deck, FACTIONS, type Faction, type Profile } from '@guncircle/shared';
import { uniqueName } from '../names/names.ts';

/** The table's rules say no. The message is for the player. */
export class TableRefusal extends Error {}

export type Guest = Pick<Profile, 'id' | 'name' | 'pills' | 'unsaved' | 'decks'>;

export interface SeatOptions {
  faction?: Faction | undefined;
  deck?: string | undefined;
}

export interface Person {
  profile: Guest;
  /** The profile's, with a number if someone here has one like it. */
  name: string;
  faction: Faction;
  deckId: string;
  /** When their connection was lost, or their seat was given out. Null while they are connected. */
  awaySince: number | null;
}

/** Who sits where, and with which deck. A seat belongs to a profile, so any tab or device can take it up again. */
export class Seating {
  /** In the order that they came. */
  people: Person[] = [];
  private readonly content: CrucibleContent;

  constructor(content: CrucibleContent) {
    this.content = content;
  }

  get free(): Faction[] {
    return FACTIONS.filter((faction) => !this.at(faction));
  }

  at(faction: Faction): Person | undefined {
    return this.people.find((person) => person.faction === faction);
  }

  find(profileId: string): Person | undefined {
    return this.people.find(({ profile }) => profile.id === profileId);
  }

  /** With no options, it is the first free seat and its first deck. */
  add(profile: Guest, options: SeatOptions, now: number): void {
    const faction = options.faction ?? this.free[0];
    if (!faction) throw new TableRefusal('That table is full.');
    if (this.at(faction)) throw new TableRefusal('That seat is taken.');
    const deckId = this.deckFor(profile, faction, options.deck).id;
    this.people.push({ profile, name: this.nameFor(profile), faction, deckId, awaySince: now });
  }

  /** Takes the profile as it now stands, under its new name if it has one. */
  update(person: Person, profile: Guest): void {
    if (profile.name !== person.profile.name) person.name = this.nameFor(profile);
    person.profile = profile;
  }

  /** As last saved. The faction's first starter deck stands in for one that has been deleted. */
  deckOf({ profile, faction, deckId }: Person): Deck {
    return profile.decks.find(({ id }) => id === deckId) ?? this.starterFor(faction, deckId);
  }

  move(person: Person, faction: Faction, deckId: string | undefined): void {
    if ((this.at(faction) ?? person) !== person) throw new TableRefusal('That seat is taken.');
    person.deckId = this.deckFor(person.profile, faction, deckId).id;
    person.faction = faction;
  }

  remove(person: Person): void {
    this.people = this.people.filter((other) => other !== person);
  }

  removeAwaySince(time: number): void {
    this.people = this.people.filter(({ awaySince }) => awaySince === null || awaySince > time);
  }

  private nameFor(profile: Guest): string {
    const others = this.people.filter((other) => other.profile.id !== profile.id);
    return uniqueName(
      profile.name,
      others.map(({ name }) => name),
    );
  }

  private starterFor(faction: Faction, id: string): Deck {
    const starters = this.content.decks.filter((deck) => deck.faction === faction);
    return (starters.find((deck) => deck.id === id) ?? starters[0]) as Deck;
  }

  private deckFor(profile: Guest, faction: Faction, id: string | undefined): Deck {
    const decks = [...this.content.decks.filter((deck) => deck.faction === faction), ...profile.decks];
    const deck = id === undefined ? decks[0] : decks.find((deck) => deck.id === id);
    if (!deck) throw new TableRefusal("That deck is not one of yours, or one of this faction's.");
    return deck;
  }
}
