import type { JSX } from 'preact';

interface ChipsProps<T extends string> {
  legend: string;
  names: Record<T, string>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** Radios that look like buttons. */
export function Chips<T extends string>({ legend, names, value, onChange }: ChipsProps<T>): JSX.Element {
  return (
    <div class="chips" role="radiogroup" aria-label={legend}>
      {(Object.keys(names) as T[]).map((id) => (
        <label key={id}>
          <input type="radio" name={legend} checked={id === value} onChange={() => onChange(id)} />
          {names[id]}
        </label>
      ))}
    </div>
  );
}
