import type {
  ArenaRecord,
  Deck,
  MapDocument,
  MapListing,
  MatchRecord,
  Note,
  Profile,
  RecoveryCode,
  SignIn,
  Worn,
} from '@guncircle/shared';
import { computed, signal } from '@preact/signals';
import { ApiError, callApi } from '../api.ts';
import { Keyring } from './keyring.ts';

// Not for players: it is what the server stores for a profile with no name.
export const NAMELESS = 'Player';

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

let keyring: Keyring | null = null;
let token: string | undefined;

/** That of `profile`. */
export const currentToken = (): string | undefined => token;

let queue: Promise<unknown> = Promise.resolve();

/** Requests go one at a time, so that an old answer never replaces a newer one. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

const isStranger = (error: unknown): boolean => error instanceof ApiError && error.status === 401;

const callAsOwner = <T>(method: string, route: string, body?: object): Promise<T> =>
  callApi(method, route, { token, body });

function show(latest: Profile): void {
  profile.value = latest;
  trouble.value = null;
}

/** Asked each time, because the host may have started the server on another database. */
async function openKeyring(): Promise<Keyring> {
  const { id } = await callApi<{ id: string }>('GET', 'database');
  if (keyring?.databaseId !== id) keyring = new Keyring(id);
  return keyring;
}

/** Null if the database has no profile with that token. A backup that is restored later may have. */
const signInWith = (token: string): Promise<SignIn | null> =>
  callApi<Profile>('GET', 'profile', { token }).then(
    (profile) => ({ token, profile }),
    (error) => (isStranger(error) ? null : Promise.reject(error)),
  );

async function adopt(keys: Keyring, signIn: SignIn): Promise<void> {
  const before = keys.stored.get();
  keys.use(signIn.token);
  token = signIn.token;
  isKept.value = keys.stored.isKept();
  // The next refresh tries again.
  if (keys.stored.get() !== before) await keys.sync().catch(() => {});
  show(signIn.profile);
}

async function fetchOrCreate(): Promise<void> {
  const keys = await openKeyring();
  await keys.sync();
  const tried = keys.tokens;
  for (const each of tried) {
    const signIn = await signInWith(each);
    // Another tab may have changed the profile in use meanwhile.
    if (keys.tokens[0] !== tried[0]) return fetchOrCreate();
    if (signIn) return adopt(keys, signIn);
  }
  signOut();
  return createGuest(keys);
}

function signOut(): void {
  token = undefined;
  profile.value = null;
}

async function createGuest(keys: Keyring): Promise<void> {
  const [inUse] = keys.tokens;
  const guest = await callApi<SignIn>('POST', 'profile');
  if (keys.tokens[0] === inUse) return adopt(keys, guest);
  // Another tab got there first.
  callApi('DELETE', 'profile', { token: guest.token }).catch(() => {});
  return fetchOrCreate();
}

const report = (error: Error): void => {
  trouble.value = error.message;
};

const load = (): Promise<void> => fetchOrCreate().catch(report);

/** Makes a guest profile if there is none. A failure goes to `trouble`. */
export const refreshProfile = (): Promise<void> => inTurn(load);

/** One request, for what another device may have done. With no answer, what is shown stays. */
export const checkProfile = (): Promise<void> =>
  inTurn(async () => {
    if (!token) return;
    const signIn = await signInWith(token);
    if (!signIn) await load();
    else if (JSON.stringify(signIn.profile) !== JSON.stringify(profile.value)) show(signIn.profile);
  }).catch(() => {});

/** Resolves when the requests under way have been answered. */
export const profileLoaded = (): Promise<unknown> => queue;

/** Loads the profile, and keeps up with what other tabs do to it. */
export function followProfile(): void {
  void refreshProfile();
  addEventListener('storage', ({ key, newValue }) => {
    if (key === keyring?.stored.key && newValue) void refreshProfile();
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

export const makeRecoveryCode = (): Promise<RecoveryCode> =>
  request(async () => {
    const made = await callAsOwner<RecoveryCode>('POST', 'profile/recovery-code');
    if (profile.value) show({ ...profile.value, recoveryCodeId: made.id });
    return made;
  });

export const exportProfile = (): Promise<unknown> => request(() => callAsOwner('GET', 'profile/export'));

export const fetchMatches = (): Promise<MatchRecord[]> => request(() => callAsOwner('GET', 'profile/matches'));

export const fetchArenaMatches = (): Promise<ArenaRecord[]> =>
  request(() => callAsOwner('GET', 'profile/arena-matches'));

export const fetchRatings = (): Promise<{ mode: string; rating: number; matches: number }[]> =>
  request(() => callAsOwner('GET', 'profile/ratings'));

export const fetchOwnMaps = (): Promise<MapListing[]> => request(() => callAsOwner('GET', 'profile/maps'));

export const shareMap = (map: MapDocument): Promise<{ id: string }> => request(() => callAsOwner('POST', 'maps', map));

export const deleteMap = (id: string): Promise<void> => request(() => callAsOwner('DELETE', `maps/${id}`));

export const fetchNotes = (): Promise<Note[]> => request(() => callAsOwner('GET', 'profile/notes'));

export const deleteNote = (id: string): Promise<void> =>
  request(() => callAsOwner('DELETE', `profile/notes/${encodeURIComponent(id)}`));

/** The profile that was in use stays on the keyring. */
const changeTo = (signIn: () => Promise<SignIn>): Promise<void> =>
  inTurn(async () => {
    await adopt(await openKeyring(), await signIn());
    typedName.value = null;
  });

export const recoverProfile = (code: string): Promise<void> =>
  changeTo(() => callApi('POST', 'profile/recover', { body: { code } }));

export const switchProfile = ({ token }: SignIn): Promise<void> =>
  changeTo(async () => ({ token, profile: await callApi('GET', 'profile', { token }) }));

/** The profiles that this browser has tokens for, but for the one in use. One that has several comes once for each. */
export const fetchOtherProfiles = (): Promise<SignIn[]> =>
  inTurn(async () => {
    const others: SignIn[] = [];
    for (const each of keyring?.tokens ?? []) {
      const signIn = each === token ? null : await signInWith(each);
      if (signIn && signIn.profile.id !== profile.value?.id) others.push(signIn);
    }
    return others;
  });

export const forgetToken = (unwanted: string): Promise<void> => inTurn(async () => keyring?.forget(unwanted));

/** A new guest profile takes its place. */
export const deleteProfile = (): Promise<void> =>
  request(async () => {
    const keys = await openKeyring();
    const deleted = token as string;
    await callAsOwner('DELETE', 'profile');
    signOut();
    typedName.value = null;
    await createGuest(keys)
      .then(() => keys.forget(deleted))
      .catch(report);
  });
