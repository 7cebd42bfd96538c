import { CRUCIBLE_ROOM, type Faction, type MatchRecord, type RoundResult, standingsAfter } from '@guncircle/shared';
import type { Profiles } from '../profiles/profiles.ts';
import { type Rating, rateSides, readRatings, shownRating, UNRATED } from '../results/ratings.ts';
import type { Table } from './table.ts';

/** Rates a quick table's matches. Only people count, so it takes two. */
export class TableRatings {
  private readonly profiles: Profiles;
  /** By profile id. */
  private readonly known = new Map<string, Rating>();

  constructor(profiles: Profiles) {
    this.profiles = profiles;
  }

  /** Ratings are read ahead, so that the end of a match waits for nothing. */
  load(profileId: string): void {
    const { profiles } = this;
    profiles
      .settleBriefly(profileId)
      .then(() => profiles.query((db) => readRatings(db, profileId)))
      .then(
        (ratings) => this.known.set(profileId, ratings.get(CRUCIBLE_ROOM) ?? UNRATED),
        // `Profiles` logs it. The change is then worked out as for a newcomer.
        () => {},
      );
  }

  /** Call once, while the last round is resolving. Whoever left most rounds to a bot comes last. */
  rate({ seating: { people }, match, pending, ownRounds }: Table): Map<Faction, NonNullable<MatchRecord['rating']>> {
    if (people.length < 2) return new Map();
    const rounds = [...(match?.history ?? []), pending as RoundResult];
    const places = new Map(standingsAfter(rounds).map(({ faction, place }) => [faction, place]));
    const sides = people.map(({ faction, profile }) => ({
      place: 2 * ownRounds[faction].length > rounds.length ? (places.get(faction) as number) : places.size + 1,
      ratings: [this.known.get(profile.id) ?? UNRATED],
    }));
    const rated = rateSides(sides);
    return new Map(
      people.map(({ faction, profile }, index) => {
        const [before, after] = [sides[index]?.ratings[0], rated[index]?.[0]] as [Rating, Rating];
        this.known.set(profile.id, after);
        const change = shownRating(after) - shownRating(before);
        return [faction, { change, mu: after.mu - before.mu, sigma: after.sigma - before.sigma }];
      }),
    );
  }
}
