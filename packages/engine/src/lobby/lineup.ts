import {
  type MatchSettings,
  NO_TEAM,
  type Preset,
  type Random,
  ROOM_CAPACITY,
  type Sides,
  sidesIn,
} from '@guncircle/shared';
import { openSquad, sizeOfTeam, smallestTeam, teamNumbers } from '../match/sides.ts';
import { modeCalled } from '../modes/modes.ts';
import type { Player } from '../world/entity-types.ts';

/** So many people's teams are remembered, in case they come back. */
const MOST_REMEMBERED = 4 * ROOM_CAPACITY;

/** Who is in which team, for one way of dividing a room: two teams, say, or squads of three. It goes by name. */
export class Lineup {
  private readonly sides: Sides;
  private readonly teams: number;
  private readonly squad: number;
  private readonly byName = new Map<string, number>();

  constructor(settings: MatchSettings, presets: readonly Preset[]) {
    this.sides = sidesIn(modeCalled(settings.mode, presets), settings);
    this.teams = settings.teams;
    this.squad = settings.squad;
  }

  /** Equal for settings that divide a room in the same way. */
  get key(): string {
    return `${this.sides} ${this.sides === 'teams' ? this.teams : this.sides === 'squads' ? this.squad : ''}`;
  }

  /** `others` must not include the one who asks. */
  allows(team: number, others: readonly Player[]): boolean {
    if (this.sides === 'teams') return team >= 1 && team <= this.teams;
    return this.sides === 'squads' && team >= 1 && team <= ROOM_CAPACITY && sizeOfTeam(others, team) < this.squad;
  }

  put(name: string, team: number): void {
    this.byName.delete(name);
    this.byName.set(name, team);
    if (this.byName.size > MOST_REMEMBERED) this.byName.delete(this.byName.keys().next().value as string);
  }

  /** The team that this person had, if they may have it again. */
  formerTeam(name: string, others: readonly Player[]): number | undefined {
    const team = this.byName.get(name);
    return team !== undefined && this.allows(team, others) ? team : undefined;
  }

  freeTeam(others: readonly Player[]): number {
    if (this.sides === 'teams') return smallestTeam(this.teams, others);
    if (this.sides === 'squads') return openSquad(this.squad, others);
    return this.sides === 'together' ? 1 : NO_TEAM;
  }

  shuffle(people: readonly Player[], random: Random): void {
    const draws = new Map(people.map((person) => [person, random()]));
    const teams = this.teamsFor(people);
    const first = Math.floor(random() * teams.length);
    const order = people.toSorted((a, b) => (draws.get(a) as number) - (draws.get(b) as number));
    for (const [index, { name }] of order.entries()) this.put(name, teams[(first + index) % teams.length] as number);
  }

  /** The best go first, each to the weakest of the teams that are still the smallest. */
  balance(people: readonly Player[], skillOf: (person: Player) => number): void {
    const teams = this.teamsFor(people).map((team) => ({ team, size: 0, skill: 0 }));
    for (const person of people.toSorted((a, b) => skillOf(b) - skillOf(a))) {
      const weakest = teams.toSorted((a, b) => a.size - b.size || a.skill - b.skill)[0] as (typeof teams)[0];
      weakest.size++;
      weakest.skill += skillOf(person);
      this.put(person.name, weakest.team);
    }
  }

  private teamsFor(people: readonly Player[]): number[] {
    return teamNumbers(this.sides === 'teams' ? this.teams : Math.ceil(people.length / this.squad));
  }
}
