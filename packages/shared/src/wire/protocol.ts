import { noise } from '../math/random.ts';
import type { Wire } from './bits.ts';
import { inputPacketLayout } from './input-packet.ts';
import { roomChangesLayout } from './room.ts';
import { SELF_FIELDS } from './self.ts';
import { snapshotLayout } from './snapshot.ts';
import { welcomeLayout } from './welcome.ts';

export const ARENA_ROOM = 'arena';

/** Colyseus message types. Small numbers cost one byte. */
export const Message = {
  welcome: 0,
  snapshot: 1,
  input: 2,
  talk: 3,
  dialogue: 4,
  table: 5,
  order: 6,
  notice: 7,
  room: 8,
  map: 9,
  chat: 10,
} as const;

/** The bytes that Colyseus puts before a packet. */
export const MESSAGE_HEADER = 2;

/** The size of the WebSocket frame in which a server sends a message. A client's frame has four bytes more. */
export const frameSize = (messageBytes: number): number => messageBytes + (messageBytes > 125 ? 4 : 2);

/** The HTTP statuses with which matchmaking says no. */
export const Refusal = {
  invalid: 400,
  unauthorized: 401,
  barred: 403,
  outdated: 409,
  gone: 410,
  rateLimited: 429,
  full: 503,
  /** The process is stopping, or has lost Redis. Another try may reach another process. */
  away: 502,
  storage: 507,
} as const;

/** The WebSocket close code for a client that broke the protocol. */
export const CLOSE_BAD_PACKET = 4400;
/** For a client that was sent away, and for one that did nothing for too long. `readCloseReason` says why. */
export const CLOSE_REMOVED = 4403;
export const CLOSE_IDLE = 4408;
/** Under `--watch`: the content has changed, and the seat is kept; and it has changed so much that the room begins again. */
export const CLOSE_NEW_CONTENT = 4409;
export const CLOSE_NEW_WORLD = 4410;

/** Raise this when client and server must agree on something that the layouts do not show, such as `stepPlayer`. */
const RULES_REVISION = 8;

/**
 * A fingerprint of every packet: what a reader asks for when every part is present, and where it puts each answer.
 * The answers differ, so that two fields of one width cannot swap unnoticed.
 */
export function fingerprint(layouts: ((wire: Wire) => unknown)[]): string {
  let hash = RULES_REVISION;
  let reads = 0;
  const mix = (value: number): void => {
    hash = Math.floor(noise(hash, value) * 2 ** 32);
  };
  const answer = (question: number, choices: number): number => {
    mix(question);
    return reads++ % choices;
  };
  const describer: Wire = {
    flag: () => answer(0, 1) === 0,
    // It may pick one of a list of options, and only the lower half of its values is sure to.
    bits: (_, width) => answer(width, Math.floor(2 ** width / 2) + 1),
    // It may be the length of a list.
    uint: (_, order = 0) => 1 + answer(32 + order, 3),
    triples: () => [answer(64, 3)],
  };
  const packets = JSON.stringify(layouts.map((layout) => layout(describer)));
  for (let index = 0; index < packets.length; index++) mix(packets.charCodeAt(index));
  return hash.toString(36);
}

export const PROTOCOL = fingerprint([
  welcomeLayout,
  snapshotLayout,
  roomChangesLayout,
  inputPacketLayout,
  () => SELF_FIELDS,
]);

/** Comes with a seat when the server has its sockets on a port of their own. */
export interface SeatPorts {
  http: number;
  socket: number;
}
