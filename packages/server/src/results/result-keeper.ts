import type { Player, WorldEvent } from '@guncircle/engine';
import { countSides, type MatchResult, outcomeFor, type ResultRow } from '@guncircle/shared';
import type { Profiles } from '../profiles/profiles.ts';
import { newId } from '../profiles/secrets.ts';
import { type Rating, rateSides, readRatings, shownRating, UNRATED } from './ratings.ts';

/** Someone who was there for less of a match is not rated by it, or rewarded for a mission. */
const LEAST_SHARE = 0.25;

interface Account {
  profileId: string;
  /** By mode. Null until the database has answered. */
  ratings: Map<string, Rating> | null;
}

interface Entry extends Account {
  row: ResultRow;
  share: number;
  lateness: number;
}

/** Puts a room's matches in its players' histories and, in a public room, moves their ratings. */
export class ResultKeeper {
  private readonly profiles: Profiles;
  private readonly isRated: boolean;
  /** Those who have left too, or leaving would spare a loser. */
  private readonly accounts = new WeakMap<Player, Account>();

  constructor(profiles: Profiles, isRated: boolean) {
    this.profiles = profiles;
    this.isRated = isRated;
  }

  open(player: Player, profileId: string): void {
    const account = { profileId, ratings: null };
    this.accounts.set(player, account);
    this.load(account);
  }

  /** Where 1 is the usual. */
  skillOf(player: Player, mode: string): number {
    return Math.max(1, (this.accounts.get(player)?.ratings?.get(mode) ?? UNRATED).mu) / UNRATED.mu;
  }

  /** Call after each tick. `replay` is the id of that of a match which has ended. */
  count(events: WorldEvent[], replay?: string): void {
    for (const event of events) if (event.type === 'result') this.keep(event, replay);
  }

  /** Ratings are read ahead, so that the end of a match waits for nothing. */
  private load(account: Account): void {
    const { profiles } = this;
    profiles
      .settleBriefly(account.profileId)
      .then(() => profiles.query((db) => readRatings(db, account.profileId)))
      .then(
        (ratings) => Object.assign(account, { ratings }),
        // `Profiles` logs it. The player is not rated until a later try works.
        () => {},
      );
  }

  private keep({ result, attendance }: WorldEvent & { type: 'result' }, replay: string | undefined): void {
    const rows = attendance.flatMap(({ player, share, lateness }, index): Entry | [] => {
      const account = this.accounts.get(player);
      return account ? { ...account, share, lateness, row: result.rows[index] as ResultRow } : [];
    });
    // A profile that played twice, in two tabs or by coming back, counts for its longer stay.
    const entries = [...new Map(rows.toSorted((a, b) => a.share - b.share).map((it) => [it.profileId, it])).values()];
    const ratings = this.isRated ? rate(result, entries) : new Map<Entry, Rating>();
    const { mode, sides, seconds, scores, mission } = result;
    const match = {
      id: newId(),
      playedAt: Date.now(),
      mode,
      sides,
      seconds,
      scores,
      of: countSides(result),
      replay,
      ...(mission && { mission: { name: mission.name, ending: mission.ending } }),
    };
    for (const entry of entries) {
      const { id: _, name: __, bot: ___, ...figures } = entry.row;
      const [before, after] = [entry.ratings?.get(mode) ?? UNRATED, ratings.get(entry)];
      if (after) entry.ratings?.set(mode, after);
      const ratingChange = after ? shownRating(after) - shownRating(before) : null;
      const record = { ...match, ...figures, outcome: outcomeFor(result, entry.row), ratingChange };
      const coins = entry.share >= LEAST_SHARE ? (mission?.reward ?? 0) : 0;
      const change = after ? { mu: after.mu - before.mu, sigma: after.sigma - before.sigma } : null;
      this.profiles.earn(entry.profileId, { arenaMatches: [{ record, change }], coins });
    }
    for (const { player } of attendance) {
      const account = this.accounts.get(player);
      if (account?.ratings === null) this.load(account);
    }
  }
}

/** Only people with profiles count, so it takes such people on two sides. */
function rate({ mode, sides }: MatchResult, entries: Entry[]): Map<Entry, Rating> {
  const bySide = new Map<number, Entry[]>();
  for (const entry of entries.filter(({ ratings, lateness }) => ratings && 1 - lateness >= LEAST_SHARE)) {
    const side = sides === 'solo' ? entry.row.id : entry.row.team;
    bySide.set(side, [...(bySide.get(side) ?? []), entry]);
  }
  const groups = [...bySide.values()];
  if (groups.length < 2) return new Map();
  const rated = rateSides(
    groups.map((group) => ({
      place: (group[0] as Entry).row.place,
      ratings: group.map(({ ratings }) => ratings?.get(mode) ?? UNRATED),
    })),
  );
  return new Map(groups.flatMap((group, side) => group.map((entry, index) => [entry, rated[side]?.[index] as Rating])));
}
