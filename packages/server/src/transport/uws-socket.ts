import { EventEmitter } from 'node:events';
import { WebSocket } from 'ws';
import { MAX_FRAME_BYTES, type MeteredSocket, meterSocket } from './socket-meter.ts';
import type { NativeSocket } from './uws-library.ts';

const CLOSE_ABNORMAL = 1006;
const CLOSE_TOO_BIG = 1009;
/** The least that a client's frame takes beside its payload. */
const HEADER_BYTES = 6;
/** How uWebSockets tells a line that it cut over a bad frame from one that was lost. */
const BAD_FRAME = /^Received (invalid|too big)/;

/** A socket of uWebSockets that behaves as one of ws does, so that Colyseus and the rooms need not know which it is. */
export class UwsSocket extends EventEmitter implements MeteredSocket {
  readyState: number = WebSocket.OPEN;
  isPaused = false;
  private readonly native: NativeSocket;
  private readonly countBytes = meterSocket(this);

  constructor(native: NativeSocket) {
    super();
    this.native = native;
  }

  private get isOpen(): boolean {
    return this.readyState === WebSocket.OPEN;
  }

  get bufferedAmount(): number {
    return this.isOpen ? this.native.getBufferedAmount() : 0;
  }

  send(bytes: Uint8Array, _options?: object, sent?: () => void): void {
    if (this.isOpen) this.native.send(bytes, true);
    if (sent) process.nextTick(sent);
  }

  ping(): void {
    if (this.isOpen) this.native.ping();
  }

  close(code?: number, reason?: string): void {
    if (this.isOpen) this.native.end(code ?? 0, reason ?? '');
  }

  terminate(): void {
    if (this.isOpen) this.native.close();
  }

  /** Only a closed socket is paused, and uWebSockets already drops what that one sends. */
  pause(): void {
    this.isPaused = true;
  }

  receive(kind: 'message' | 'ping' | 'pong', payload: ArrayBuffer): void {
    const bytes = Buffer.from(payload.slice(0));
    if (bytes.length > MAX_FRAME_BYTES) {
      this.close(CLOSE_TOO_BIG);
      this.emit('error', new Error('a message is too long'));
    } else this.countBytes(HEADER_BYTES + bytes.length);
    if (this.isOpen) this.emit(kind, bytes);
  }

  noteClosed(code: number, reason: string): void {
    this.readyState = WebSocket.CLOSING;
    if (code === CLOSE_ABNORMAL && BAD_FRAME.test(reason)) this.emit('error', new Error(reason));
    // uWebSockets reports a close from inside the call that asks for it, which a room does not expect.
    setImmediate(() => {
      this.readyState = WebSocket.CLOSED;
      this.emit('close', code);
    });
  }
}
