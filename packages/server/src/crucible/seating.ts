import { type CrucibleContent, type Deck, FACTIONS, type Faction, type Profile } from '@guncircle/shared';
import { uniqueName } from '../arena/names.ts';

/** The table's rules say no. The message is for the player. */
export class TableRefusal extends Error {}

export type Guest = Pick<Profile, 'id' | 'name' | 'pills' | 'unsaved' | 'decks'>;

export interface Wish {
  faction?: Faction | undefined;
  deck?: string | undefined;
}

export interface Person {
  profile: Guest;
  /** The profile's, with a number if someone here has one like it. */
  name: string;
  faction: Faction;
  deck: Deck;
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

  /** With no wish, it is the first free seat and its first deck. */
  add(profile: Guest, wish: Wish, now: number): void {
    const faction = wish.faction ?? this.free[0];
    if (!faction) throw new TableRefusal('That table is full.');
    if (this.at(faction)) throw new TableRefusal('That seat is taken.');
    const name = uniqueName(
      profile.name,
      this.people.map((other) => other.name),
    );
    this.people.push({ profile, name, faction, deck: this.deckFor(profile, faction, wish.deck), awaySince: now });
  }

  move(person: Person, faction: Faction, deckId: string | undefined): void {
    if ((this.at(faction) ?? person) !== person) throw new TableRefusal('That seat is taken.');
    person.deck = this.deckFor(person.profile, faction, deckId);
    person.faction = faction;
  }

  remove(person: Person): void {
    this.people = this.people.filter((other) => other !== person);
  }

  removeAwaySince(time: number): void {
    this.people = this.people.filter(({ awaySince }) => awaySince === null || awaySince > time);
  }

  private deckFor(profile: Guest, faction: Faction, id: string | undefined): Deck {
    const decks = [...this.content.decks.filter((deck) => deck.faction === faction), ...profile.decks];
    const deck = id === undefined ? decks[0] : decks.find((deck) => deck.id === id);
    if (!deck) throw new TableRefusal("That deck is not one of yours, or one of this faction's.");
    return deck;
  }
}
