import { signal } from '@preact/signals';
import { stored } from '../storage.ts';
import { type Layout, nameKey, variesByLayout } from './key-names.ts';

const saved = stored('localStorage', 'keyLayout');
/** Only some browsers tell, and only on a secure page. */
const told = signal<Layout>({});
/** In the others, each key shows what it types when it is first pressed. */
const learned = signal<Layout>(recall());

function recall(): Layout {
  try {
    const entries = Object.entries<string>(JSON.parse(saved.get() ?? '{}'));
    return Object.fromEntries(entries.filter(([, typed]) => typeof typed === 'string' && typed.length === 1));
  } catch {
    return {};
  }
}

function learn({ code, key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): void {
  // Autofill sends key events with no key.
  if (key?.length !== 1 || shiftKey || altKey || ctrlKey || metaKey || !variesByLayout(code)) return;
  if (told.value[code] || learned.value[code] === key) return;
  learned.value = { ...learned.value, [code]: key };
  saved.set(JSON.stringify(learned.value));
}

/** Finds out what is printed on this keyboard. */
export function followLayout(): void {
  (navigator as { keyboard?: { getLayoutMap?(): Promise<Iterable<[string, string]>> } }).keyboard
    ?.getLayoutMap?.()
    .then((map) => (told.value = Object.fromEntries(map)))
    .catch(() => {});
  addEventListener('keydown', learn, true);
}

export const keyLabel = (code: string): string => nameKey(code, { ...learned.value, ...told.value });
