import type { Marker, MatchStatus } from '@guncircle/shared';
import type { MatchView } from '../api.ts';
import type { Frame } from './frame.ts';

type Standings = Pick<Frame['roster'], 'scoreboard' | 'result' | 'get'>;

const OBJECTIVES: Marker['kind'][] = ['flag', 'base', 'hill', 'zone', 'nextZone'];

/** Without teams, the server sends only each player's points. */
function scoresOf({ scores, sides }: MatchStatus, roster: Standings): number[] {
  if (scores.length > 0) return scores;
  const bySide = new Map<number, number>();
  for (const { id, score } of roster.scoreboard) {
    const side = sides === 'solo' ? id : roster.get(id).team;
    bySide.set(side, (bySide.get(side) ?? 0) + score);
  }
  return [...bySide.values()].sort((a, b) => b - a);
}

export function matchView(match: MatchStatus, roster: Standings): MatchView {
  const { mode, phase, secondsLeft, isPaused: paused, friendlyFire, wave, zombiesLeft } = match;
  const rows = (phase === 'over' && roster.result?.rows) || [];
  return {
    mode,
    phase,
    secondsLeft,
    paused,
    friendlyFire,
    scores: scoresOf(match, roster),
    objectives: match.markers
      .filter(({ kind }) => OBJECTIVES.includes(kind))
      .map(({ kind, x, y, radius, team, id }) => ({ kind, x, y, radius, team, carrier: id || null })),
    results: rows.map(({ id, name, team, place, score, kills, deaths }) => ({
      id,
      name,
      team,
      place,
      score,
      kills,
      deaths,
    })),
    wave,
    zombiesLeft,
  };
}
