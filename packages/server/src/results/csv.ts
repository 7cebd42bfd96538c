import { stringify } from 'csv-stringify/sync';

/** A spreadsheet would make a number, a date or a truth value of these, quoted or not. */
export const csvText = (name: string): string => (/^[\p{N}\p{Sc}.,(#]|^(true|false)$/iu.test(name) ? `'${name}` : name);

/** Without the byte order mark, Excel does not take it for UTF-8. */
export const csvOf = (rows: unknown[], columns: string[]): string =>
  stringify(rows, {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    quoted_match: /[;\t]/,
  });
