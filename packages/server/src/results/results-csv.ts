import type { Evening } from '@guncircle/engine';
import { FIGURES, outcomeFor, teamName } from '@guncircle/shared';
import { stringify } from 'csv-stringify/sync';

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

/** A spreadsheet would make a number, a date or a truth value of these, quoted or not. */
const asText = (name: string): string => (/^[\p{N}\p{Sc}.,(#]|^(true|false)$/iu.test(name) ? `'${name}` : name);

/** The evening's standings, and then a row for each player in each match. */
export function resultsCsv({ played, standings, results }: Evening): string {
  const totals = standings.map((row, index) => ({
    ...row,
    match: 'evening',
    place: index + 1,
    name: asText(row.name),
  }));
  const rows = results.flatMap((result, index) =>
    result.rows.map((row) => ({
      ...row,
      match: played - results.length + index + 1,
      mode: result.mode,
      name: asText(row.name),
      bot: row.bot ? 'yes' : 'no',
      team: teamName(result.sides, row.team),
      outcome: outcomeFor(result, row),
      seconds: result.seconds,
      mission: asText(result.mission?.name ?? ''),
      ending: asText(result.mission?.ending ?? ''),
      objectives: asText(
        result.mission?.deeds.flatMap(({ text, by }) => (by === row.name ? text : [])).join(' | ') ?? '',
      ),
    })),
  );
  // Without the byte order mark, Excel does not take it for UTF-8.
  return stringify([...totals, ...rows], {
    columns: COLUMNS,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
  });
}
