import './tables.css';
import { formatNumber, t } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';

export interface Column<Row> {
  title: string;
  read(row: Row): number;
  /** It is left out on a narrow screen. */
  isExtra?: boolean;
}

interface FiguresTableProps<Row> {
  label: string;
  rows: Row[];
  /** The first is what they are ranked by. */
  columns: Column<NoInfer<Row>>[];
  placeOf?(row: Row): number;
  /** Small print after the name. */
  noteOn?(row: NoInfer<Row>): ComponentChildren;
  isOwn(row: Row): boolean;
}

export function FiguresTable<Row extends { name: string }>({
  label,
  rows,
  columns,
  placeOf,
  noteOn,
  isOwn,
}: FiguresTableProps<Row>): JSX.Element {
  return (
    <table class="figures" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col" class="who">
            {t('Player')}
          </th>
          {columns.map(({ title, isExtra }) => (
            <th key={title} scope="col" class={isExtra ? 'extra' : undefined}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index} aria-current={isOwn(row)}>
            <td>{placeOf?.(row) ?? index + 1}</td>
            <th scope="row" class="who">
              <bdi>{row.name}</bdi>
              {noteOn?.(row)}
            </th>
            {columns.map(({ title, read, isExtra }, column) => (
              <td key={title} class={column === 0 ? 'main' : isExtra ? 'extra' : undefined}>
                {formatNumber(read(row))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
