import { CLOSE_BAD_PACKET } from '@guncircle/shared';
import { perSecond } from '../per-second.ts';

/** The largest message that a client sends is about 200 bytes. */
export const MAX_FRAME_BYTES = 1024;
/** A client sends under 1,000 a second, and a stall delivers several seconds' worth at once. */
const MAX_BYTES_PER_SECOND = 64_000;
/** A browser sends none. Each costs a pong, which piles up if it is not read. */
const MAX_PINGS_PER_SECOND = 20;

export interface MeteredSocket {
  readonly isPaused: boolean;
  pause(): void;
  close(code: number, reason: string): void;
  on(event: 'ping', listener: () => void): unknown;
  emit(event: 'error', error: Error): unknown;
}

/**
 * Stops reading from a socket that sends too much. A room counts only messages, and only from those in it: not pings,
 * pongs or fragments, nor what comes from a client that has no seat or ignores being sent away.
 * Gives the function to call with each number of bytes read.
 */
export function meterSocket(socket: MeteredSocket): (bytes: number) => void {
  const cutOff = (reason: string): void => {
    if (socket.isPaused) return;
    socket.close(CLOSE_BAD_PACKET, reason);
    socket.pause();
    // As ws does for a broken frame, so that its room hears of it.
    socket.emit('error', new Error(reason));
  };
  const hasTooManyBytes = perSecond(MAX_BYTES_PER_SECOND);
  const hasTooManyPings = perSecond(MAX_PINGS_PER_SECOND);
  socket.on('ping', () => {
    if (hasTooManyPings()) cutOff(`more than ${MAX_PINGS_PER_SECOND} pings a second`);
  });
  return (bytes) => {
    if (hasTooManyBytes(bytes)) cutOff(`more than ${MAX_BYTES_PER_SECOND} bytes a second`);
  };
}
