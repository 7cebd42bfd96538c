import type { Socket } from 'node:net';
import { Protocol } from '@colyseus/core';
import { encode, type Input, inputPacketLayout, Message } from '@guncircle/shared';
import { WebSocket } from 'ws';
import type { Seat, Target } from './target.ts';

export const Opcode = { continuation: 0, text: 1, binary: 2, close: 8, ping: 9, pong: 10 } as const;
export const FINAL = 0x80;
const MASKED = 0x80;

/** A client's WebSocket frame, for a payload under 126 bytes. Its mask of zeros leaves the payload as it is. */
export const rawFrame = (firstByte: number, payload: Iterable<number> = []): Buffer => {
  const bytes = [...payload];
  return Buffer.from([firstByte, MASKED | bytes.length, 0, 0, 0, 0, ...bytes]);
};

export const message = (type: number, payload: Uint8Array): Buffer =>
  Buffer.from([Protocol.ROOM_DATA_BYTES, type, ...payload]);

export const inputMessage = (sequence: number, inputs: Input[]): Buffer =>
  message(Message.input, encode(inputPacketLayout, { sequence, inputs, echo: null }));

export const seatPath = ({ processId, roomId, sessionId }: Seat): string =>
  `/${processId}/${roomId}?sessionId=${sessionId}`;

export const upgradeRequest = (path: string): string =>
  `GET ${path} HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
  `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`;

/** A WebSocket to a seat, which can send what the SDK never would. */
export class BareSocket {
  readonly socket: WebSocket;
  /** Gives the close code. */
  readonly closed: Promise<number>;
  /** Set once it is open. */
  tcp!: Socket;
  reconnectionToken = '';
  private onMessage = (_bytes: Buffer): void => {};

  constructor({ socketPort }: Target, path: string) {
    this.socket = new WebSocket(`ws://127.0.0.1:${socketPort}${path}`, { perMessageDeflate: false });
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    this.socket.on('error', () => {});
    this.socket.on('upgrade', ({ socket }) => (this.tcp = socket));
    this.socket.on('message', (bytes: Buffer) => this.onMessage(bytes));
  }

  /** Resolves at the server's greeting, which it leaves unanswered. */
  static async greeted(target: Target, seat: Seat): Promise<BareSocket> {
    const bare = new BareSocket(target, seatPath(seat));
    const greeting = await bare.next(Protocol.JOIN_ROOM);
    if (!greeting) throw new Error(`A seat could not be taken: the socket closed with ${await bare.closed}.`);
    bare.reconnectionToken = greeting.toString('utf8', 2, 2 + (greeting[1] ?? 0));
    return bare;
  }

  static async joined(target: Target, seat: Seat): Promise<BareSocket> {
    const bare = await BareSocket.greeted(target, seat);
    bare.socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
    return bare;
  }

  /** Whether the server has read all that was sent, and still listens. */
  async isHeard(): Promise<boolean> {
    this.socket.send(Uint8Array.of(Protocol.PING));
    return (await this.next(Protocol.PING)) !== null;
  }

  async leave(): Promise<void> {
    this.socket.send(Uint8Array.of(Protocol.LEAVE_ROOM));
    await this.closed;
  }

  /** Null if the socket closes first. */
  private next(code: number): Promise<Buffer | null> {
    return new Promise((resolve) => {
      this.onMessage = (bytes) => bytes[0] === code && resolve(bytes);
      void this.closed.then(() => resolve(null));
    });
  }
}
