import type { AdminAction, Dated, PlayerReport, RoomReport, Sanction } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import { type ApiError, callApi } from '../api.ts';
import { stored } from '../storage.ts';

export interface Overview {
  rooms: RoomReport[];
  reports: Dated<PlayerReport>[];
  bans: Sanction[];
  mutes: Sanction[];
  log: Dated<AdminAction>[];
}

/** It lasts as long as the tab, so that a shared computer forgets it. */
const savedToken = stored('sessionStorage', 'adminToken');

export const token = signal(savedToken.get());
export const overview = signal<Overview>({ rooms: [], reports: [], bans: [], mutes: [], log: [] });
export const trouble = signal<string | null>(null);

export function setToken(value: string | null): void {
  savedToken.set(value);
  token.value = value;
}

/** Rejects if the token is wrong. */
export async function signIn(typed: string): Promise<void> {
  if (!/^[ -~]+$/.test(typed)) throw new Error(t('The token is made of plain ASCII characters.'));
  await callApi('GET', 'admin/rooms', { token: typed });
  setToken(typed);
}

/** Each part is fetched by itself, so that the rooms still show while the database is away. */
export async function refresh(): Promise<void> {
  const failures = await Promise.all(
    Object.keys(overview.peek()).map((part) =>
      callApi('GET', `admin/${part}`, { token: token.peek() }).then(
        (answer) => {
          overview.value = { ...overview.peek(), [part]: answer };
          return null;
        },
        (error: ApiError) => error,
      ),
    ),
  );
  trouble.value = failures.find(Boolean)?.message ?? null;
  // Or asking on would use up the guesses of this address.
  if (failures.some((error) => error?.status === 401)) setToken(null);
}

export async function act(method: string, route: string, body?: object): Promise<void> {
  await callApi(method, `admin/${route}`, { token: token.peek(), body });
  await refresh();
}
