import { clamp } from '@guncircle/shared';
import type { JSX } from 'preact';

interface FieldProps<T> {
  label: string;
  /** Undefined where there is none, or where the selected items differ. */
  value: T | undefined;
  onChange(value: T): void;
}

const FAR = 100_000;

export function NumberField({
  label,
  value,
  least = -FAR,
  most = FAR,
  step = 1,
  onChange,
}: FieldProps<number> & { least?: number; most?: number; step?: number }): JSX.Element {
  return (
    <label>
      <span>{label}</span>
      <input
        type="number"
        dir="ltr"
        step={step}
        value={value ?? ''}
        onChange={({ currentTarget: field }) => {
          const typed = clamp(field.valueAsNumber, least, most);
          field.value = String(Number.isNaN(typed) ? (value ?? '') : typed);
          if (!Number.isNaN(typed)) onChange(typed);
        }}
      />
    </label>
  );
}

export function TextField({ label, value = '', onChange }: FieldProps<string>): JSX.Element {
  return (
    <label class="wide">
      <span>{label}</span>
      {/* Keyed and uncontrolled, so that a check which ends during the typing does not wipe it. */}
      <input
        key={value}
        defaultValue={value}
        dir="auto"
        autocomplete="off"
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
      />
    </label>
  );
}

export function Choice<T extends string | number>({
  label,
  value,
  names,
  onChange,
}: FieldProps<T> & { names: [T, string][] }): JSX.Element {
  const isListed = names.some(([id]) => id === value);
  return (
    <label class="wide">
      <span>{label}</span>
      <select
        aria-label={label}
        value={isListed ? String(value) : '?'}
        onChange={({ currentTarget }) => {
          const picked = names[currentTarget.selectedIndex];
          if (picked) onChange(picked[0]);
        }}
      >
        {names.map(([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
        {!isListed && <option value="?">…</option>}
      </select>
    </label>
  );
}
