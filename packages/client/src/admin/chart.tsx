import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';

const SECONDS = 60;

interface ChartProps {
  label: string;
  /** One for each second, the latest last. */
  values: number[];
  format(value: number): string;
}

/** The last minute of a figure, from 0 up to its peak. */
export function Chart({ label, values, format }: ChartProps): JSX.Element {
  const peak = Math.max(0, ...values);
  const start = SECONDS - values.length;
  const points = values.map((value, index) => `${start + index},${20 - (19 * value) / (peak || 1)}`).join(' ');
  return (
    <figure class="chart">
      <figcaption>
        {label} <b>{format(values.at(-1) ?? 0)}</b> <small>{t('peak {figure}', { figure: format(peak) })}</small>
      </figcaption>
      <svg
        viewBox={`0 0 ${SECONDS - 1} 20`}
        preserveAspectRatio="none"
        role="img"
        aria-label={t('{chart}, over the last minute', { chart: label })}
      >
        <polygon points={`${start},20 ${points} ${SECONDS - 1},20`} />
        <polyline points={points} />
      </svg>
    </figure>
  );
}
