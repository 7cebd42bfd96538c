import { Client, type Room } from '@colyseus/sdk';
import { ARENA_ROOM, ArenaState, type Content, PROTOCOL } from '@guncircle/shared';
import { ConnectionError } from './errors.ts';

const HTTP_TIMEOUT_MS = 8000;

export type ArenaSocket = Room<unknown, ArenaState>;

const impatientFetch = (url: string | URL | Request, init?: RequestInit): Promise<Response> =>
  fetch(url, { ...init, signal: AbortSignal.timeout(HTTP_TIMEOUT_MS) });

/** The server's HTTP address with no slash at the end. A `ws:` address is taken too. */
export function baseUrl(url: string): string {
  try {
    const { protocol, origin, pathname } = new URL(String(url).replace(/^ws/, 'http'));
    if (protocol === 'http:' || protocol === 'https:') return origin + pathname.replace(/\/+$/, '');
  } catch {
    // Told below, in plainer words.
  }
  throw new ConnectionError('unreachable', `"${url}" is not a server's address. One looks like http://127.0.0.1:3000.`);
}

export async function fetchContent(base: string): Promise<Content> {
  const response = await impatientFetch(`${base}/api/content`);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return (await response.json()) as Content;
}

const clientFor = (base: string): Client => new Client(base, { fetchFn: impatientFetch });

export const join = (base: string, name: string | undefined): Promise<ArenaSocket> =>
  clientFor(base).joinOrCreate(ARENA_ROOM, { name, protocol: PROTOCOL }, ArenaState);

export const rejoin = (base: string, token: string): Promise<ArenaSocket> =>
  clientFor(base).reconnect(token, ArenaState);

/** Closes a socket without leaving the room, and hears no more from it. */
export function hangUp(socket: ArenaSocket): void {
  socket.removeAllListeners();
  socket.connection.events.onmessage = undefined;
  socket.connection.close();
}
