import type { Evening } from '@guncircle/engine';
import { FIGURES, outcomeFor, teamName } from '@guncircle/shared';
import { csvOf, csvText } from './csv.ts';

const COLUMNS = [
  'match',
  'mode',
  'place',
  'name',
  'bot',
  'team',
  'outcome',
  'points',
  'wins',
  'matches',
  ...FIGURES,
  'seconds',
  'mission',
  'ending',
  'objectives',
];

/** The evening's standings, and then a row for each player in each match. */
export function resultsCsv({ played, standings, results }: Evening): string {
  const totals = standings.map((row, index) => ({
    ...row,
    match: 'evening',
    place: index + 1,
    name: csvText(row.name),
  }));
  const rows = results.flatMap((result, index) =>
    result.rows.map((row) => ({
      ...row,
      match: played - results.length + index + 1,
      mode: result.mode,
      name: csvText(row.name),
      bot: row.bot ? 'yes' : 'no',
      team: teamName(result.sides, row.team),
      outcome: outcomeFor(result, row),
      seconds: result.seconds,
      mission: csvText(result.mission?.name ?? ''),
      ending: csvText(result.mission?.ending ?? ''),
      objectives: csvText(
        result.mission?.deeds.flatMap(({ text, by }) => (by === row.name ? text : [])).join(' | ') ?? '',
      ),
    })),
  );
  return csvOf([...totals, ...rows], COLUMNS);
}
