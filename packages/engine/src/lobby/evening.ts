import { countSides, type EveningRow, type MatchResult, outcomeFor, type ResultRow } from '@guncircle/shared';

/** Enough for two hours of two-minute matches. Earlier ones stay in the standings. */
const MATCHES_KEPT = 60;
/** Beyond this, those with the fewest points drop out. */
const MOST_ROWS = 100;

/** What a lobby's matches have come to. It is plain data, and is replaced, never changed. */
export interface Evening {
  played: number;
  /** The best first. People are told apart by name. */
  standings: EveningRow[];
  /** The latest last. */
  results: MatchResult[];
}

export const NEW_EVENING: Evening = { played: 0, standings: [], results: [] };

/** A win is worth 3 and a draw 1. Among four sides or more, second is worth 2 and third 1. It takes a rival. */
function pointsFor(result: MatchResult, row: ResultRow): number {
  const sides = countSides(result);
  if (sides < 2) return 0;
  if (row.place === 1) return result.ending === 'won' ? 3 : 1;
  const isLast = result.rows.every(({ place }) => place <= row.place);
  return sides >= 4 && !isLast ? Math.max(0, 4 - row.place) : 0;
}

export function withResult({ played, standings, results }: Evening, result: MatchResult): Evening {
  const byName = new Map(standings.map((row) => [row.name, row]));
  const counted = new Set<string>();
  for (const row of result.rows.filter(({ bot }) => !bot)) {
    const { name, kills, deaths } = row;
    const sum = byName.get(name) ?? { name, points: 0, wins: 0, matches: 0, kills: 0, deaths: 0 };
    // Someone who left and came back has two rows, and the better one counts.
    const once = Number(!counted.has(name));
    counted.add(name);
    byName.set(name, {
      name,
      points: sum.points + once * pointsFor(result, row),
      wins: sum.wins + once * Number(outcomeFor(result, row) === 'won'),
      matches: sum.matches + once,
      kills: sum.kills + kills,
      deaths: sum.deaths + deaths,
    });
  }
  const ranked = [...byName.values()].sort((a, b) => b.points - a.points || b.kills - a.kills || a.deaths - b.deaths);
  return {
    played: played + 1,
    standings: ranked.slice(0, MOST_ROWS),
    results: [...results, result].slice(-MATCHES_KEPT),
  };
}
