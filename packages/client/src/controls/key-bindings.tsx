import type { JSX } from 'preact';

export function KeyBindings(): JSX.Element | null {
  return null;
}
