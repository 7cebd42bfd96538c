import { once } from 'node:events';
import { createServer } from 'node:net';
import { type GameTransport, namesSeat } from '../colyseus/game-transport.ts';
import type { SocketCap } from './socket-cap.ts';
import { MAX_FRAME_BYTES } from './socket-meter.ts';
import { Handshakes } from './uws-handshakes.ts';
import type { Behavior, NativeResponse, UwsLibrary } from './uws-library.ts';
import { UwsSocket } from './uws-socket.ts';

/** Without this option, a second server shares a port in use. */
const EXCLUSIVE_PORT = 1;
/** Rooms stop sending long before this. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

interface Visit {
  url: string;
  release(): void;
  socket?: UwsSocket;
}

export interface UwsListener {
  port: number;
  /** Takes no more connections. */
  close(): void;
}

const textOf = (bytes: ArrayBuffer): string => Buffer.from(bytes).toString();
const ipOf = (response: NativeResponse): string => textOf(response.getRemoteAddressAsText());

function refuse(response: NativeResponse, status: string, message: string): void {
  response.writeStatus(status).writeHeader('Content-Type', 'application/json');
  response.end(JSON.stringify({ code: Number.parseInt(status, 10), message }), true);
}

function gameSockets(transport: GameTransport, cap: SocketCap, handshakes: Handshakes): Behavior<Visit> {
  return {
    // Past this it cuts the line without a word. UwsSocket applies the game's own limit, with its close code.
    maxPayloadLength: 16 * MAX_FRAME_BYTES,
    maxBackpressure: MAX_UNSENT_BYTES,
    // Or it would skip messages, and each snapshot builds on the last.
    closeOnBackpressureLimit: true,
    // The transport pings, and drops a socket that does not answer.
    idleTimeout: 0,
    sendPingsAutomatically: false,
    upgrade(response, request, context) {
      const ip = ipOf(response);
      const url = `${request.getUrl()}?${request.getQuery() ?? ''}`;
      handshakes.end(ip);
      if (!namesSeat(url)) return refuse(response, '401 Unauthorized', 'A socket needs a seat.');
      const release = cap(ip);
      if (!release) return void response.close();
      const header = (name: string): string => request.getHeader(`sec-websocket-${name}`);
      response.upgrade({ url, release }, header('key'), header('protocol'), header('extensions'), context);
    },
    open(native) {
      const visit = native.getUserData();
      visit.socket = new UwsSocket(native);
      transport.adopt(visit.socket, visit.url);
    },
    message: (native, payload) => native.getUserData().socket?.receive('message', payload),
    ping: (native, payload) => native.getUserData().socket?.receive('ping', payload),
    pong: (native, payload) => native.getUserData().socket?.receive('pong', payload),
    close(native, code, reason) {
      const { release, socket } = native.getUserData();
      release();
      socket?.noteClosed(code, textOf(reason));
    },
  };
}

/** Serves the game's sockets, and nothing else. If it cannot listen, it fails with the system's error, as Node does. */
export async function listenWithUws(
  uws: UwsLibrary,
  { host, port }: { host: string; port: number },
  transport: GameTransport,
  cap: SocketCap,
): Promise<UwsListener> {
  const handshakes = new Handshakes(cap);
  const app = uws.App();
  const onConnection = (response: NativeResponse, change: number): void => {
    if (change > 0 && !handshakes.begin(ipOf(response))) response.close();
  };
  app.filter(onConnection);
  app.any('/*', (response) => {
    handshakes.end(ipOf(response));
    refuse(response, '404 Not Found', "This port has only the game's sockets. The pages are on another.");
  });
  app.ws('/*', gameSockets(transport, cap, handshakes));
  const listening = await new Promise<object | false>((resolve) => app.listen(host, port, EXCLUSIVE_PORT, resolve));
  if (listening)
    return { port: uws.us_socket_local_port(listening), close: () => uws.us_listen_socket_close(listening) };
  // uWebSockets gives no cause, so Node tries the same.
  const probe = createServer().listen(port, host);
  await once(probe, 'listening');
  probe.close();
  throw new Error('uWebSockets gave no cause');
}
