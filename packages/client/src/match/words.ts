import { type MatchResult, teamName } from '@guncircle/shared';
import { formatNumber, t } from '@guncircle/shared/words';

export const clockTime = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const outOf = (part: number, whole: number): string => `${formatNumber(part)} / ${formatNumber(whole)}`;

export function headlineOf({ sides, ending, winner, rows, scores, mission }: MatchResult): string {
  if (mission) return mission.ending;
  if (sides === 'together') {
    const waves = scores[0] ?? 0;
    if (ending === 'won') return t('You held out: {waves, plural, one {# wave} other {# waves}}', { waves });
    if (ending === 'lost') return t('Overrun after {waves, plural, one {# wave} other {# waves}}', { waves });
    return t('Ended after {waves, plural, one {# wave} other {# waves}}', { waves });
  }
  if (ending === 'draw') return t('A draw');
  return sides === 'solo'
    ? t('{name} wins', { name: rows[0]?.name ?? '' })
    : t('{team} wins', { team: teamName(sides, winner) });
}
