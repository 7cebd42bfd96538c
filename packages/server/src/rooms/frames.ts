import { type Client, Protocol, type Room } from '@colyseus/core';
import { CLOSE_BAD_PACKET } from '@guncircle/shared';
import type { z } from 'zod';

const BOOKKEEPING: number[] = [Protocol.JOIN_ROOM, Protocol.LEAVE_ROOM, Protocol.PING];

/** Colyseus knows many kinds of frame, and trusts what is in them. This kicks a client who sends any but these. */
export function expectOnly(room: Pick<Room, 'kickClient'>, client: Client, messageTypes: number[]): void {
  // This listener comes before Colyseus's, which ignores a client that has been kicked.
  client.ref.on('message', ([code = -1, type = -1]: Uint8Array) => {
    const isExpected = code === Protocol.ROOM_DATA_BYTES ? messageTypes.includes(type) : BOOKKEEPING.includes(code);
    if (!isExpected) room.kickClient(client.sessionId, CLOSE_BAD_PACKET, 'unknown message');
  });
}

/** Null for bytes that no page would send. */
export function readJson<T>(schema: z.ZodType<T>, bytes: Uint8Array): T | null {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}

export const sendJson = (client: Client, type: number, value: object): void =>
  client.sendBytes(type, Buffer.from(JSON.stringify(value)));
