import { signal } from '@preact/signals';
import { stored } from '../storage.ts';
import { type Command, type Keymap, parseKeymap, serialiseKeymap } from './keymap.ts';

const saved = stored('localStorage', 'keys');

/** The player's keys. */
export const bindings = signal<Keymap>(parseKeymap(saved.get()));

export function setBindings(keymap: Keymap): void {
  bindings.value = keymap;
  saved.set(serialiseKeymap(keymap));
}

export const isBound = (command: Command, code: string): boolean => bindings.peek()[command].includes(code);

// Or a second tab would write its older keys over the new ones.
addEventListener('storage', ({ key, newValue }) => {
  if (key === saved.key) bindings.value = parseKeymap(newValue);
});
