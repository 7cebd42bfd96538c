import { type MatchResult, teamName } from '@guncircle/shared';
import { counted } from '../rooms/words.ts';

export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export function headlineOf({ sides, ending, winner, rows, scores, mission }: MatchResult): string {
  if (mission) return mission.ending;
  const waves = counted(scores[0] ?? 0, 'wave');
  if (sides === 'together')
    return { won: `You held out: ${waves}`, lost: `Overrun after ${waves}`, draw: `Ended after ${waves}` }[ending];
  if (ending === 'draw') return 'A draw';
  return sides === 'solo' ? `\u2068${rows[0]?.name}\u2069 wins` : `${teamName(sides, winner)} wins`;
}
