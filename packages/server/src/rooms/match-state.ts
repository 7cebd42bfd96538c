import { FallenRow, MATCH_PHASES, type MatchState, type MatchStatus, MODES } from '@guncircle/shared';

/** Touches only what has changed, since that is what is sent. */
export function copyStatus(state: MatchState, { mode, phase, scores, fallen, ...counts }: MatchStatus): void {
  Object.assign(state, { mode: MODES.indexOf(mode), phase: MATCH_PHASES.indexOf(phase), ...counts });
  scores.forEach((score, team) => {
    if (team === state.scores.length) state.scores.push(score);
    else if (state.scores[team] !== score) state.scores[team] = score;
  });
  while (state.fallen.length > fallen.length) state.fallen.pop();
  fallen.forEach(({ id, x, y, progress }, index) => {
    const values = { id, x: Math.round(x), y: Math.round(y), progress: Math.round(progress * 100) };
    const row = state.fallen[index];
    if (row) Object.assign(row, values);
    else state.fallen.push(new FallenRow(values));
  });
}
