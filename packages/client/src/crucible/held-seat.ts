import { signal } from '@preact/signals';
import { stored } from '../storage.ts';

const saved = stored('sessionStorage', 'table');

/** The private table at which this tab waits for a match. Its seat is held while the player is on another page. */
export const heldTable = signal(saved.get());

export function holdTable(id: string | null): void {
  saved.set(id);
  heldTable.value = id;
}
