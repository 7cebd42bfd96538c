import type { IncomingMessage, Server } from 'node:http';
import { type TransportOptions, WebSocketTransport } from '@colyseus/ws-transport';
import type { WebSocket } from 'ws';
import { MAX_FRAME_BYTES, meterSocket } from '../transport/socket-meter.ts';
import type { UwsSocket } from '../transport/uws-socket.ts';
import { tcpSockets } from './packet-sender.ts';

/** How long a client has to answer a socket's closing. */
const CLOSING_MS = 3000;

/** Colyseus parses the address where nothing catches an error, and serves an echo to a socket that names no seat. */
export const namesSeat = (url: string): boolean => /^\/[^?#]*\?sessionId=[\w-]/.test(url);

/** Takes sockets to their rooms, and pings them, whichever library opened them. */
export class GameTransport extends WebSocketTransport {
  constructor(server: Server, onWsSocket: () => void) {
    // The types of ws lack `closeTimeout`.
    const options: TransportOptions & { closeTimeout: number } = {
      server,
      maxPayload: MAX_FRAME_BYTES,
      closeTimeout: CLOSING_MS,
      verifyClient: ({ req }: { req: IncomingMessage }) => namesSeat(req.url ?? ''),
    };
    super(options);
    this.wss.on('connection', (socket, request) => {
      const countBytes = meterSocket(socket);
      request.socket.on('data', ({ length }: Buffer) => countBytes(length));
      tcpSockets.set(socket, request.socket);
      onWsSocket();
    });
  }

  adopt(uwsSocket: UwsSocket, url: string): void {
    const socket = uwsSocket as unknown as WebSocket & { pingCount: number };
    this.wss.clients.add(socket);
    socket.once('close', () => this.wss.clients.delete(socket));
    // A room knows its visitor from the seat, and reads no header or address here.
    void this.onConnection(socket, { url, headers: {}, socket: {} } as IncomingMessage);
  }
}
