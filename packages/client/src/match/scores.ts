import type { Frame } from '@guncircle/sdk';
import type { Member, ScoreRow } from '@guncircle/shared';

/** The scoreboard with its names, the best first. */
export const rankScores = (roster: Frame['roster']): (ScoreRow & Member)[] =>
  roster.scoreboard
    .map((row) => ({ ...roster.get(row.id), ...row }))
    .sort((a, b) => b.score - a.score || b.kills - a.kills || a.deaths - b.deaths);
