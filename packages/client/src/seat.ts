import { Connection, type ConnectionError, isPassing } from '@guncircle/sdk';
import { signal } from '@preact/signals';
import { pathTo, SERVER_URL } from './api.ts';
import { chosenName, currentToken, getReadyToPlay, isKept, profileLoaded, refreshProfile } from './profiles/store.ts';
import { serverIsBack } from './rejoin.ts';
import { roomKey } from './rooms/room-keys.ts';
import { stored } from './storage.ts';

type Screen =
  | { name: 'menu' }
  | { name: 'connecting' }
  | { name: 'arena'; connection: Connection; seat: number; reconnecting: boolean }
  | { name: 'waiting'; why: string }
  | { name: 'failed'; error: ConnectionError };

export const screen = signal<Screen>({ name: 'menu' });
/** Why the server would not take the name that was last tried. */
export const nameRefusal = signal<string | null>(null);
/** For this tab only, so that a reload returns to the same body and a second tab gets its own. */
const savedSeat = stored('sessionStorage', 'seat');
/** In place of a seat: the server came back newer than the page, which reloaded to follow it. */
const AFTER_UPDATE = 'updated';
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

export function stopWatchingAndPlay(connection: Connection): void {
  void connection.leave();
  void play({ room: connection.roomCode });
}

export const playAgain = (): Promise<void> => enter(joinAsOwner);

const joinAsOwner = (): Promise<Connection> =>
  joinWithProfile().catch((error: ConnectionError) => {
    if (error.failure !== 'stranger') throw error;
    // The profile was deleted a moment ago. Getting ready again makes a new one.
    return joinWithProfile();
  });

export const playWithoutSaving = (): Promise<void> => enter(() => join(undefined));

async function joinWithProfile(): Promise<Connection> {
  await getReadyToPlay();
  return join(currentToken());
}

function join(token: string | undefined): Promise<Connection> {
  savedWarning.set(wish.watch || (token && isKept.value) ? null : 'yes');
  return Connection.open(SERVER_URL, { name: chosenName.value, token, ...wish, key: roomKey(wish.room) });
}

async function enter(open: () => Promise<Connection>): Promise<void> {
  screen.value = { name: 'connecting' };
  nameRefusal.value = null;
  try {
    sit(await open());
  } catch (thrown) {
    const error = thrown as ConnectionError;
    // The name is the one part of a join that a person types.
    if (error.failure === 'refused') nameRefusal.value = error.message;
    screen.value = nameRefusal.value ? { name: 'menu' } : { name: 'failed', error };
  }
}

function roomInAddress(): string | undefined {
  const lead = pathTo('r/');
  const { pathname } = location;
  return pathname.startsWith(lead) ? pathname.slice(lead.length).replace('/', '').toUpperCase() : undefined;
}

export async function resumeSeat(): Promise<void> {
  const resume = savedSeat.get();
  if (!resume) return;
  screen.value = { name: 'connecting' };
  const [room] = resume.split(':');
  if (resume === AFTER_UPDATE) {
    savedSeat.set(null);
    return play({ room: roomInAddress() });
  }
  try {
    // A room that has gone is replaced by a new seat, which needs the profile.
    await profileLoaded();
    const identity = { token: currentToken(), key: roomKey(room) };
    const connection = await Connection.open(SERVER_URL, { ...identity, resume });
    if ((roomInAddress() ?? room) === room) return sit(connection);
    // An invitation to another room was opened in this tab.
    await connection.leave();
  } catch {
    // The seat has gone.
  }
  showMenu();
}

async function awaitServer(why: string): Promise<void> {
  const waiting: Screen = { name: 'waiting', why };
  const isWanted = (): boolean => screen.value === waiting;
  screen.value = waiting;
  while (await serverIsBack(isWanted)) {
    try {
      const connection = await joinAsOwner();
      if (isWanted()) sit(connection);
      else await connection.leave();
    } catch (error) {
      if (isWanted() && !isPassing(error as ConnectionError)) lose(error as ConnectionError);
    }
  }
}

function lose(error: ConnectionError): void {
  savedSeat.set(error.failure === 'outdated' ? AFTER_UPDATE : null);
  if (error.failure === 'gone') void awaitServer(error.message);
  else if (error.failure === 'outdated') location.reload();
  else screen.value = { name: 'failed', error };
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
    const { seats: seat, status, roster, isWatcher, roomCode } = connection;
    wish = roster.isPrivate || isWatcher ? { room: roomCode, watch: isWatcher } : {};
    if (roomInAddress()) history.replaceState(history.state, '', pathTo(`r/${roomCode}`));
    screen.value = { name: 'arena', connection, seat, reconnecting: status === 'reconnecting' };
  };
  connection.statusChanges.add(show);
  connection.onClose(lose);
  show();
}
