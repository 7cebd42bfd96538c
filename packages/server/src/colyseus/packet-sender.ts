import type { Socket } from 'node:net';
import { type Client, ClientState, Protocol } from '@colyseus/core';
import { frameSize, MESSAGE_HEADER, Message } from '@guncircle/shared';
import { WebSocket } from 'ws';

const FINAL_BINARY_FRAME = 0x82;
/** In place of a frame's length, this says that the length follows in two bytes. */
const LONG_LENGTH = 126;
const LONGEST_MESSAGE = 0xffff;

/** The TCP socket under each WebSocket of ws. */
export const tcpSockets = new WeakMap<object, Socket>();

/**
 * Gives a function that does what `client.sendBytes` does. On their way through Colyseus and ws, the bytes would be
 * copied three times and written in two pieces. Here they are framed in one buffer, and whatever one tick sends a
 * client leaves in one write.
 */
export function packetSender(client: Client): (type: number, bytes: Uint8Array) => void {
  const tcp = tcpSockets.get(client.ref);
  return (type, bytes) => {
    const length = MESSAGE_HEADER + bytes.length;
    const isOpen = client.state === ClientState.JOINED && (client.ref as WebSocket).readyState === WebSocket.OPEN;
    if (!tcp || !isOpen || length > LONGEST_MESSAGE) return client.sendBytes(type, bytes);
    const frame = Buffer.allocUnsafe(frameSize(length));
    const start = frame.length - length;
    frame[0] = FINAL_BINARY_FRAME;
    frame[1] = Math.min(length, LONG_LENGTH);
    if (length >= LONG_LENGTH) frame.writeUInt16BE(length, 2);
    frame[start] = Protocol.ROOM_DATA_BYTES;
    frame[start + 1] = type;
    frame.set(bytes, start + MESSAGE_HEADER);
    // A snapshot is the last thing in a tick, so anything else waits for it.
    if (type !== Message.snapshot) {
      tcp.cork();
      process.nextTick(() => tcp.uncork());
    }
    tcp.write(frame);
  };
}
