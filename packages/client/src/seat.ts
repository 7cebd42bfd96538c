import { Connection, type ConnectionError } from '@guncircle/sdk';
import { signal } from '@preact/signals';
import { pathTo, SERVER_URL } from './api.ts';
import { chosenName, getReadyToPlay, isKept, refreshProfile, savedToken } from './profiles/store.ts';
import { roomKey } from './rooms/room-keys.ts';
import { stored } from './storage.ts';

type Screen =
  | { name: 'menu' }
  | { name: 'connecting' }
  | { name: 'arena'; connection: Connection; reconnecting: boolean }
  | { name: 'failed'; error: ConnectionError };

export const screen = signal<Screen>({ name: 'menu' });
/** For this tab only, so that a reload returns to the same body and a second tab gets its own. */
const savedSeat = stored('sessionStorage', 'seat');
/** Set while that seat's earnings go to no profile that will last. */
const savedWarning = stored('sessionStorage', 'unsaved');

export const isUnsaved = (): boolean => savedWarning.get() !== null;

/** With no room, the server picks a public one. */
export interface Wish {
  room?: string;
  watch?: boolean;
}

let wish: Wish = {};

export function play(wanted: Wish): Promise<void> {
  wish = wanted;
  return playAgain();
}

export const playAgain = (): Promise<void> =>
  enter(() =>
    joinWithProfile().catch((error: ConnectionError) => {
      if (error.failure !== 'stranger') throw error;
      // The profile was deleted a moment ago. Getting ready again makes a new one.
      return joinWithProfile();
    }),
  );

export const playWithoutSaving = (): Promise<void> => enter(() => join(undefined));

async function joinWithProfile(): Promise<Connection> {
  await getReadyToPlay();
  return join(savedToken.get() ?? undefined);
}

function join(token: string | undefined): Promise<Connection> {
  savedWarning.set(wish.watch || (token && isKept.value) ? null : 'yes');
  return Connection.open(SERVER_URL, { name: chosenName.value, token, ...wish, key: roomKey(wish.room) });
}

async function enter(open: () => Promise<Connection>): Promise<void> {
  screen.value = { name: 'connecting' };
  try {
    sit(await open());
  } catch (error) {
    screen.value = { name: 'failed', error: error as ConnectionError };
  }
}

export async function resumeSeat(): Promise<void> {
  const resume = savedSeat.get();
  if (!resume) return;
  screen.value = { name: 'connecting' };
  try {
    const connection = await Connection.open(SERVER_URL, { resume });
    if (location.pathname.startsWith(pathTo('r/'))) wish = { room: connection.roomCode, watch: connection.isWatcher };
    sit(connection);
  } catch {
    showMenu();
  }
}

export function showMenu(): void {
  const left = screen.value.name === 'arena' ? screen.value.connection.leave() : Promise.resolve();
  // Only once the seat is given up are its earnings complete.
  void left.then(refreshProfile);
  savedSeat.set(null);
  screen.value = { name: 'menu' };
}

/** Gives up the seat in the arena, and opens another page. */
export function leaveFor(address: string): void {
  history.pushState(null, '', pathTo(address));
  showMenu();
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
