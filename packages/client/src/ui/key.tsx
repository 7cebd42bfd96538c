import type { JSX } from 'preact';
import { keyLabel } from '../controls/layout.ts';

/** Keys go by place, so a letter is shown as what this keyboard has where QWERTY has that letter. */
export function Key({ name }: { name: string }): JSX.Element {
  return <kbd>{/^[A-Z]$/.test(name) ? keyLabel(`Key${name}`) : name}</kbd>;
}
