import type { Deck, MatchRecord, Note, Profile, SignIn, Worn } from '@guncircle/shared';
import { computed, signal } from '@preact/signals';
import { ApiError, callApi } from '../api.ts';
import { stored } from '../storage.ts';

/** What the server calls a profile with no name. */
const NAMELESS = 'Player';

export const savedToken = stored('localStorage', 'token');
export const profile = signal<Profile | null>(null);
/** Why the profile could not be fetched, the last time that it was tried. */
export const trouble = signal<string | null>(null);
/** False where the browser will forget the token with the page. */
export const isKept = signal(true);
/** What has been typed in the menu and not yet saved. It outranks any answer from the server. */
export const typedName = signal<string | null>(null);
export const chosenName = computed(() => {
  const saved = profile.value?.name ?? NAMELESS;
  return typedName.value ?? (saved === NAMELESS ? '' : saved);
});

let queue: Promise<unknown> = Promise.resolve();

/** Requests go one at a time, so that an old answer never replaces a newer one. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

const isStranger = (error: unknown): boolean => error instanceof ApiError && error.status === 401;

const callAsOwner = <T>(method: string, route: string, body?: object): Promise<T> =>
  callApi(method, route, { token: savedToken.get(), body });

function show(latest: Profile): void {
  profile.value = latest;
  trouble.value = null;
  isKept.value = savedToken.isKept();
}

function adopt(signIn: SignIn): void {
  savedToken.set(signIn.token);
  show(signIn.profile);
}

async function fetchOrCreate(): Promise<void> {
  const token = savedToken.get();
  if (token) {
    try {
      return show(await callAsOwner('GET', 'profile'));
    } catch (error) {
      if (!isStranger(error)) throw error;
      if (savedToken.get() !== token) return fetchOrCreate();
      savedToken.set(null);
      profile.value = null;
    }
  }
  const guest = await callApi<SignIn>('POST', 'profile');
  if (!savedToken.get()) return adopt(guest);
  // Another tab got there first.
  callApi('DELETE', 'profile', { token: guest.token }).catch(() => {});
  return fetchOrCreate();
}

const load = (): Promise<void> =>
  fetchOrCreate().catch((error: Error) => {
    trouble.value = error.message;
  });

/** Makes a guest profile if there is none. A failure goes to `trouble`. */
export const refreshProfile = (): Promise<void> => inTurn(load);

/** Loads the profile, and keeps up with what other tabs do to it. */
export function followProfile(): void {
  void refreshProfile();
  addEventListener('storage', ({ key, newValue }) => {
    if (key === savedToken.key && newValue) void refreshProfile();
  });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void refreshProfile();
  });
}

/** A refusal may mean that the profile was spent from or deleted elsewhere, so it is fetched again. */
const request = <T>(task: () => Promise<T>): Promise<T> =>
  inTurn(() =>
    task().catch(async (error: ApiError) => {
      if (error.status >= 401 && error.status <= 403) await load();
      throw error;
    }),
  );

const change = (method: string, route: string, body?: object): Promise<void> =>
  request(async () => show(await callAsOwner(method, route, body)));

export const wear = (worn: Partial<Worn>): Promise<void> => change('PATCH', 'profile', { worn });
export const buy = (skinId: string): Promise<void> => change('PUT', `profile/skins/${skinId}`);
export const buyCard = (cardId: string): Promise<void> => change('PUT', `profile/cards/${cardId}`);
export const saveDeck = ({ id, name, cards }: Deck): Promise<void> =>
  change('PUT', `profile/decks/${id}`, { name, cards });
export const deleteDeck = (id: string): Promise<void> => change('DELETE', `profile/decks/${id}`);

export async function rename(name: string): Promise<void> {
  const typed = typedName.value;
  await change('PATCH', 'profile', { name });
  if (typedName.value === typed) typedName.value = null;
}

/** Never fails: the fight is open to those with no profile, and a name that was not saved is tried again next time. */
export async function getReadyToPlay(): Promise<void> {
  await refreshProfile();
  if (typedName.value !== null && !trouble.value) await rename(typedName.value).catch(() => {});
}

export const makeRecoveryCode = (): Promise<{ code: string }> =>
  request(() => callAsOwner('POST', 'profile/recovery-code'));

export const exportProfile = (): Promise<unknown> => request(() => callAsOwner('GET', 'profile/export'));

export const fetchMatches = (): Promise<MatchRecord[]> => request(() => callAsOwner('GET', 'profile/matches'));

export const fetchNotes = (): Promise<Note[]> => request(() => callAsOwner('GET', 'profile/notes'));

export const deleteNote = (id: string): Promise<void> =>
  request(() => callAsOwner('DELETE', `profile/notes/${encodeURIComponent(id)}`));

export const recoverProfile = (code: string): Promise<void> =>
  inTurn(async () => {
    adopt(await callApi('POST', 'profile/recover', { body: { code } }));
    typedName.value = null;
  });

/** A new guest profile takes its place. */
export const deleteProfile = (): Promise<void> =>
  request(async () => {
    await callAsOwner('DELETE', 'profile');
    savedToken.set(null);
    profile.value = null;
    typedName.value = null;
    await load();
  });
