import type { JSX } from 'preact';

interface BarProps {
  kind: string;
  label: string;
  value: number;
  max: number;
  text?: string;
}

export function Bar({ kind, label, value, max, text }: BarProps): JSX.Element {
  return (
    <div class={`bar ${kind}`} role="progressbar" aria-label={label} aria-valuenow={value} aria-valuemax={max}>
      <div style={{ scale: `${Math.min(1, value / max)} 1` }} />
      {text && <span dir="auto">{text}</span>}
    </div>
  );
}
