import { type Rating, rate, rating } from 'openskill';
import type { Fault } from '../contest/entry.ts';
import type { MatchOutcome } from '../contest/play-match.ts';

export interface PlayedMatch extends MatchOutcome {
  key: string;
  round: number;
}

interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Standing extends Tally {
  rank: number;
  name: string;
  /** The mean and the standard deviation of its skill. */
  rating: number;
  uncertainty: number;
  kills: number;
  deaths: number;
  faults: number;
}

export interface Standings {
  ratings: Standing[];
  headToHead: (Tally & { name: string; against: string })[];
  /** The first of each cause, for each bot. */
  faults: (Fault & { name: string; match: string; matches: number })[];
}

interface Competitor {
  skill: Rating;
  against: Map<string, Tally>;
  figures: Omit<Standing, 'rank' | 'name' | 'rating' | 'uncertainty'>;
}

const toTenths = (value: number): number => Math.round(10 * value) / 10;

export function standingsOf(names: string[], matches: PlayedMatch[]): Standings {
  const bots = new Map(
    names.map((name) => {
      const against = new Map(names.map((other) => [other, { wins: 0, draws: 0, losses: 0 }]));
      return [
        name,
        { skill: rating(), against, figures: { wins: 0, draws: 0, losses: 0, kills: 0, deaths: 0, faults: 0 } },
      ];
    }),
  );
  const bot = (name: string): Competitor => bots.get(name) as Competitor;
  const faults = new Map<string, Standings['faults'][number]>();
  for (const { key, results } of matches) {
    const skills = rate(
      results.map(({ name }) => [bot(name).skill]),
      { rank: results.map(({ place }) => place) },
    );
    for (const [index, row] of results.entries()) {
      const [own, other] = [bot(row.name), results[1 - index] as typeof row];
      const outcome = row.place === other.place ? 'draws' : row.place < other.place ? 'wins' : 'losses';
      own.skill = skills[index]?.[0] as Rating;
      own.figures[outcome]++;
      (own.against.get(other.name) as Tally)[outcome]++;
      for (const figure of ['kills', 'deaths', 'faults'] as const) own.figures[figure] += row[figure];
      for (const fault of row.faultDetails) {
        const id = JSON.stringify([row.name, fault.cause]);
        const first = faults.get(id) ?? { name: row.name, ...fault, match: key, matches: 0 };
        faults.set(id, { ...first, matches: first.matches + 1 });
      }
    }
  }
  const ranked = [...bots].sort(([, a], [, b]) => b.skill.mu - a.skill.mu);
  return {
    ratings: ranked.map(([name, { skill, figures }], index) => ({
      rank: index + 1,
      name,
      rating: toTenths(skill.mu),
      uncertainty: toTenths(skill.sigma),
      ...figures,
    })),
    headToHead: ranked.flatMap(([name, own]) =>
      ranked.flatMap(([against]) =>
        against === name ? [] : { name, against, ...(own.against.get(against) as Tally) },
      ),
    ),
    faults: ranked.flatMap(([name]) => [...faults.values()].filter((fault) => fault.name === name)),
  };
}
