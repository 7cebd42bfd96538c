import { signal } from '@preact/signals';
import type { JSX } from 'preact';

type Layout = ReadonlyMap<string, string>;

const layout = signal<Layout>(new Map());

// Only some browsers tell, and only on a secure page. The others show the QWERTY letter.
(navigator as { keyboard?: { getLayoutMap?(): Promise<Layout> } }).keyboard
  ?.getLayoutMap?.()
  .then((map) => (layout.value = map))
  .catch(() => {});

/** Keys go by place, so a letter is shown as what this keyboard has where QWERTY has that letter. */
export function Key({ name }: { name: string }): JSX.Element {
  return <kbd>{layout.value.get(`Key${name}`)?.toUpperCase() ?? name}</kbd>;
}
