import { printable } from '@guncircle/server';

/** Text goes to the left of its column, and numbers to the right. */
export function printTable<Row>(rows: Row[], columns: (keyof Row & string)[]): void {
  const cells = [columns, ...rows.map((row) => columns.map((column) => printable(String(row[column]))))];
  const padded = columns.map((column, index) => {
    const width = Math.max(...cells.map((line) => line[index]?.length ?? 0));
    return cells.map(({ [index]: cell = '' }) =>
      typeof rows[0]?.[column] === 'number' ? cell.padStart(width) : cell.padEnd(width),
    );
  });
  for (const line of cells.keys())
    console.log(
      padded
        .map((column) => column[line])
        .join('  ')
        .trimEnd(),
    );
}
