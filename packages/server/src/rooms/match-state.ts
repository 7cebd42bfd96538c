import { FallenRow, MATCH_PHASES, type MatchState, type MatchStatus, MODES } from '@guncircle/shared';

/** Touches only what has changed, since that is what is sent. */
export function copyStatus(state: MatchState, { mode, phase, scores, fallen, ...counts }: MatchStatus): void {
  Object.assign(state, { mode: MODES.indexOf(mode), phase: MATCH_PHASES.indexOf(phase), ...counts });
  scores.forEach((score, team) => {
    if (team === state.scores.length) state.scores.push(score);
    else if (state.scores[team] !== score) state.scores[team] = score;
  });
  const rows = fallen.map(({ id, x, y, progress }) => ({
    id,
    x: Math.round(x),
    y: Math.round(y),
    progress: Math.round(progress * 100),
  }));
  copyRows(state.fallen, rows, (values) => new FallenRow(values));
}

export function copyRows<Values, Row extends object>(
  rows: Map<string, Row>,
  list: Values[],
  create: (values: Values) => Row,
): void {
  while (rows.size > list.length) rows.delete(String(rows.size - 1));
  list.forEach((values, index) => {
    const row = rows.get(String(index));
    if (row) Object.assign(row, values);
    else rows.set(String(index), create(values));
  });
}
