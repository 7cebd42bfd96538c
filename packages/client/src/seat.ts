import { Connection, type ConnectionError } from '@guncircle/sdk';
import { signal } from '@preact/signals';
import { stored } from './storage.ts';

type Screen =
  | { name: 'menu' }
  | { name: 'connecting' }
  | { name: 'arena'; connection: Connection; reconnecting: boolean }
  | { name: 'failed'; error: ConnectionError };

export const screen = signal<Screen>({ name: 'menu' });
export const savedName = stored('localStorage', 'name');
/** For this tab only, so that a reload returns to the same body and a second tab gets its own. */
const savedSeat = stored('sessionStorage', 'seat');
const serverUrl = new URL('.', document.baseURI).href;

export async function play(): Promise<void> {
  screen.value = { name: 'connecting' };
  try {
    sit(await Connection.open(serverUrl, { name: savedName.get() ?? '' }));
  } catch (error) {
    screen.value = { name: 'failed', error: error as ConnectionError };
  }
}

export async function resumeSeat(): Promise<void> {
  const resume = savedSeat.get();
  if (!resume) return;
  screen.value = { name: 'connecting' };
  try {
    sit(await Connection.open(serverUrl, { resume }));
  } catch {
    showMenu();
  }
}

export function showMenu(): void {
  if (screen.value.name === 'arena') void screen.value.connection.leave();
  savedSeat.set(null);
  screen.value = { name: 'menu' };
}

function sit(connection: Connection): void {
  const show = (): void => {
    if (connection.status === 'closed') return;
    savedSeat.set(connection.resumeToken);
    screen.value = { name: 'arena', connection, reconnecting: connection.status === 'reconnecting' };
  };
  connection.statusChanges.add(show);
  connection.onClose((error) => {
    savedSeat.set(null);
    screen.value = { name: 'failed', error };
  });
  show();
}
