import { Client, type Room, type SeatReservation } from '@colyseus/sdk';
import {
  ARENA_ROOM,
  type Content,
  type NewRoom,
  PROTOCOL,
  type SeatPorts,
  unpackWhy,
  type Worded,
} from '@guncircle/shared';
import { currentLanguage, t } from '@guncircle/shared/words';
import pTimeout from 'p-timeout';
import type { JoinOptions, RoomOptions } from '../api.ts';
import { ConnectionError } from '../errors.ts';

const TIMEOUT_MS = 8000;

type SchemaConstructor<T> = new (...args: unknown[]) => T;

export { CloseCode } from '@colyseus/sdk';
export type Socket = Room;

export interface SeatOptions extends JoinOptions {
  watch?: boolean;
  /** Watches the whole map. It takes the room's key. */
  screen?: boolean;
  /** Takes up the seat that gave this token. */
  resume?: string;
}

const impatientFetch = (url: string | URL | Request, init?: RequestInit): Promise<Response> =>
  fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });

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

/** A server's address, or an invite link with a room's code at its end. */
export function readAddress(url: string): { base: string; code?: string } {
  const whole = baseUrl(url);
  const [, base = whole, code] = /^(\w+:\/\/.+)\/r\/([^/]+)$/.exec(whole) ?? [];
  return { base, code };
}

export async function openRoom(base: string, choices: RoomOptions): Promise<NewRoom> {
  return (await clientFor(base).http.post('/api/rooms', { body: choices })).data as NewRoom;
}

export async function fetchContent(base: string): Promise<Content> {
  const response = await impatientFetch(`${base}/api/content`);
  if (!response.ok) {
    const data = (await response.json()) as Worded;
    throw Object.assign(new Error(data.message), { code: response.status, data });
  }
  return (await response.json()) as Content;
}

/** Colyseus's client waits for ever on a WebSocket that never opens, and does not say when that is what failed. */
class ImpatientClient extends Client {
  private opening?: Room;

  protected override createRoom<T>(name: string, schema?: SchemaConstructor<T>) {
    const room = super.createRoom(name, schema);
    this.opening = room;
    return room;
  }

  override async consumeSeatReservation<T>(seat: SeatReservation, schema?: SchemaConstructor<T>) {
    try {
      return await pTimeout(super.consumeSeatReservation(this.addressed(seat), schema), { milliseconds: TIMEOUT_MS });
    } catch (error) {
      this.opening?.connection?.close();
      // The room itself may say no, to a seat that was given out a moment ago.
      const data = unpackWhy((error as Error).message ?? '');
      if (data) throw Object.assign(error as Error, { data });
      throw new ConnectionError(
        'unreachable',
        t(
          'The server answers, but a WebSocket to it could not be opened. A proxy in front of it must pass on the Upgrade and Connection headers.',
        ),
      );
    }
  }

  /** A client that reached the server's own HTTP port can reach its socket port. Any other came through a proxy. */
  private addressed(seat: SeatReservation & { ports?: SeatPorts }): SeatReservation {
    const { hostname, port, pathname, secure } = this.settings;
    if (!seat.ports || seat.ports.http !== port || secure || seat.publicAddress) return seat;
    return { ...seat, publicAddress: `${hostname}:${seat.ports.socket}${pathname}` };
  }
}

const clientFor = (base: string): Client => new ImpatientClient(base, { fetchFn: impatientFetch });

export const join = (base: string, options: SeatOptions): Promise<Socket> =>
  takeSeat(base, `joinOrCreate/${ARENA_ROOM}`, {
    ...options,
    lang: options.lang ?? currentLanguage().tag,
    protocol: PROTOCOL,
  });

export function rejoin(base: string, token: string, lang: string = currentLanguage().tag): Promise<Socket> {
  const [roomId, reconnectionToken] = token.split(':');
  return takeSeat(base, `reconnect/${roomId}`, { reconnectionToken, lang }, reconnectionToken);
}

/** Asks one of the server's matchmaking routes for a seat, and takes it. Colyseus's own way drops a refusal's reason. */
export async function takeSeat(
  base: string,
  route: string,
  options: object,
  reconnectionToken?: string,
): Promise<Room> {
  const client = clientFor(base);
  const { data } = await client.http.post(`/matchmake/${route}`, { body: options });
  return client.consumeSeatReservation({ ...(data as SeatReservation), reconnectionToken });
}

/** Closes a socket without leaving the room, and hears no more from it. */
export function hangUp(socket: Room): void {
  socket.removeAllListeners();
  socket.connection.events.onmessage = undefined;
  socket.connection.close();
}

export const readJson = <T>(bytes: Uint8Array): T => JSON.parse(new TextDecoder().decode(bytes));
