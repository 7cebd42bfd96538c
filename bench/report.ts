export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The value that `share` of the values are at or below. */
export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(values.length * share) - 1)] ?? Number.NaN;

export const percent = (share: number, digits: number = 0): string => `${(share * 100).toFixed(digits)}%`;

export function timed<T>(work: () => T): [result: T, ms: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

export interface Row {
  what: string;
  measured: string;
  target?: string;
  met?: boolean;
}

const bounded =
  (words: string, meets: (value: number, limit: number) => boolean) =>
  (what: string, value: number, limit: number, unit: string = '', digits: number = 0): Row => ({
    what,
    measured: value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) + unit,
    target: `${words} ${limit.toLocaleString('en')}${unit}`,
    met: meets(value, limit),
  });

export const atMost = bounded('at most', (value, limit) => value <= limit);
export const atLeast = bounded('at least', (value, limit) => value >= limit);

/** Prints a Markdown table. A missed target makes the process fail. */
export function printTable(title: string, rows: Row[]): void {
  const cells = [
    [title, 'Measured', 'Target'],
    ...rows.map(({ what, measured, target = '', met }) => [
      what,
      measured,
      met === false ? `${target}: MISSED` : target,
    ]),
  ];
  const widths = [0, 1, 2].map((column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  cells.splice(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  );
  for (const row of cells)
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`);
  console.log();
  if (rows.some(({ met }) => met === false)) process.exitCode = 1;
}
