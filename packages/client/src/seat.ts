import { Connection, type ConnectionError, isPassing } from '@guncircle/sdk';
import { RECONNECT_SECONDS } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import { pathTo, SERVER_URL } from './api.ts';
import { askForName } from './menu/name-dialog.tsx';
import { chosenName, currentToken, getReadyToPlay, isKept, profileLoaded, refreshProfile } from './profiles/store.ts';
import { serverIsBack } from './rejoin.ts';
import { roomKey } from './rooms/room-keys.ts';
import { claimSavedSeat, saveSeat } from './saved-seat.ts';
import { stored } from './storage.ts';

type Screen =
  | { name: 'menu' }
  | { name: 'connecting' }
  | { name: 'arena'; connection: Connection; seat: number; reconnecting: boolean; loss: string | null }
  | { name: 'waiting'; why: string }
  | { name: 'lost'; why: string }
  | { name: 'failed'; error: ConnectionError };

const OUT_OF_REACH = t(
  'The server was out of reach for more than {seconds, plural, one {# second} other {# seconds}}.',
  { seconds: RECONNECT_SECONDS },
);

export const screen = signal<Screen>({ name: 'menu' });
/** Why the server would not take the name that was last tried. */
export const nameRefusal = signal<string | null>(null);
/** Set while the seat's earnings go to no profile that will last. */
const savedWarning = stored('sessionStorage', 'unsaved');

/** A play-test is entered from the editor, whose address stays. */
export const isPlayTest = (): boolean => location.pathname.startsWith(pathTo('editor'));

export const isUnsaved = (): boolean => savedWarning.get() !== null;

/** With no room, the server picks a public one. */
export interface JoinOptions {
  room?: string;
  watch?: boolean;
}

let options: JoinOptions = {};

export function play(wanted: JoinOptions): Promise<void> {
  options = wanted;
  return playAgain();
}

export async function stopWatchingAndPlay(connection: Connection): Promise<void> {
  if (!(await askForName())) return;
  void connection.leave();
  void play({ room: connection.roomCode });
}

export const playAgain = (): Promise<void> => enter(joinAsOwner);

const joinAsOwner = (): Promise<Connection> =>
  joinWithProfile().catch((error: ConnectionError) => {
    if (error.failure !== 'unauthorized') throw error;
    // The profile was deleted a moment ago. Getting ready again makes a new one.
    return joinWithProfile();
  });

export const playWithoutSaving = (): Promise<void> => enter(() => join(undefined));

async function joinWithProfile(): Promise<Connection> {
  await getReadyToPlay();
  return join(currentToken());
}

function join(token: string | undefined): Promise<Connection> {
  savedWarning.set(options.watch || (token && isKept.value) ? null : 'yes');
  return Connection.open(SERVER_URL, { name: chosenName.value, token, ...options, key: roomKey(options.room) });
}

async function enter(open: () => Promise<Connection>, loss: string | null = null): Promise<void> {
  screen.value = { name: 'connecting' };
  nameRefusal.value = null;
  try {
    sit(await open(), loss);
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
  const seat = claimSavedSeat();
  if (!seat) return;
  const { token: resume, isWatcher, path } = seat;
  const isSamePage = path === location.pathname;
  // Until it is known to be gone, the seat outlasts one more reload.
  if (!isSamePage || resume === null) saveSeat(null);
  options = { room: roomInAddress(), watch: isWatcher && roomInAddress() !== undefined };
  if (resume === null) return isSamePage ? enter(joinAsOwner, t('The game was updated.')) : undefined;
  if (isSamePage) screen.value = { name: 'connecting' };
  try {
    // A room that closes later is replaced by a new seat, which needs the profile.
    await profileLoaded();
    const identity = { token: currentToken(), key: roomKey(resume.split(':')[0]) };
    const connection = await Connection.open(SERVER_URL, { ...identity, resume });
    if (isSamePage) return sit(connection);
    await connection.leave();
    void refreshProfile();
  } catch (error) {
    if (!isSamePage) return;
    saveSeat(null);
    screen.value = isWatcher ? { name: 'menu' } : { name: 'lost', why: (error as Error).message };
  }
}

async function awaitServer(why: string, loss: string): Promise<void> {
  const waiting: Screen = { name: 'waiting', why };
  const isWanted = (): boolean => screen.value === waiting;
  screen.value = waiting;
  while (await serverIsBack(isWanted)) {
    try {
      const connection = await joinAsOwner();
      if (isWanted()) sit(connection, loss);
      else await connection.leave();
    } catch (error) {
      if (isWanted() && !isPassing(error as ConnectionError)) lose(error as ConnectionError, loss);
    }
  }
}

function lose(error: ConnectionError, loss: string): void {
  saveSeat(error.failure === 'outdated' ? { token: null, isWatcher: options.watch === true } : null);
  if (error.failure === 'gone') void awaitServer(error.message, loss);
  else if (error.failure === 'outdated') location.reload();
  else screen.value = { name: 'failed', error };
}

export function showMenu(): void {
  const left = screen.value.name === 'arena' ? screen.value.connection.leave() : Promise.resolve();
  // Only once the seat is given up are its earnings complete.
  void left.then(refreshProfile);
  saveSeat(null);
  screen.value = { name: 'menu' };
}

/** Gives up the seat in the arena, and opens another page. */
export function leaveFor(address: string): void {
  history.pushState(null, '', pathTo(address));
  showMenu();
}

/** `earlierLoss` is why the circle before this one was lost, if it was. */
function sit(connection: Connection, earlierLoss: string | null = null): void {
  const show = (loss: string | null): void => {
    if (connection.status === 'closed') return;
    const { seats: seat, status, roster, isWatcher, roomCode } = connection;
    options = roster.isPrivate || isWatcher ? { room: roomCode, watch: isWatcher } : {};
    if (roomInAddress()) history.replaceState(history.state, '', pathTo(`r/${roomCode}`));
    saveSeat({ token: connection.resumeToken, isWatcher });
    screen.value = {
      name: 'arena',
      connection,
      seat,
      reconnecting: status === 'reconnecting',
      loss: isWatcher ? null : loss,
    };
  };
  connection.statusChanges.add(() => show(connection.lostSeat));
  connection.seatLosses.add(show);
  connection.onClose((error) => lose(error, connection.lostSeat ?? OUT_OF_REACH));
  show(earlierLoss);
}
