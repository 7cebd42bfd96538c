import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import express, { type Application } from 'express';
import { GameTransport } from '../colyseus/game-transport.ts';
import type { ServerContext } from '../context.ts';
import { capPipelining, paced } from '../http/pacing.ts';
import type { Settings } from '../settings.ts';
import { socketCap } from './socket-cap.ts';
import { announcePorts } from './socket-port.ts';
import type { UwsLibrary } from './uws-library.ts';
import { listenWithUws, type UwsListener } from './uws-listener.ts';

const REQUEST_MS = 10_000;

/** Node's server, which has all HTTP, and uWebSockets beside it if that is given. */
export interface Listener {
  transport: GameTransport;
  app: Application;
  listen(): Promise<{ address: string; port: number; socketPort: number }>;
  hangUp(): void;
}

export function createListener({ settings, limits, log }: ServerContext, uws?: UwsLibrary): Listener {
  const http = createServer({
    headersTimeout: REQUEST_MS,
    requestTimeout: REQUEST_MS,
    connectionsCheckingInterval: 2000,
  });
  const app = express();
  const cap = socketCap(settings, limits);
  http.on('request', capPipelining(paced(app)));
  http.on('connection', (socket) => {
    const release = cap(socket.remoteAddress ?? '');
    if (release) socket.once('close', release);
    else socket.destroy();
  });
  let sockets: UwsListener | undefined;
  let hasWarned = false;
  // A proxy or a tunnel may know of one port only. Its players still play.
  const transport = new GameTransport(http, () => {
    if (!sockets || hasWarned) return;
    hasWarned = true;
    log.warn(`a socket came to the HTTP port, where ws serves it; have the proxy send sockets to port ${sockets.port}`);
  });
  return {
    transport,
    app,
    async listen() {
      // With no host, Node listens on IPv6 and IPv4, or on IPv4 alone where there is no IPv6.
      const host = settings.lan ? undefined : settings.host;
      await once(http.listen(settings.port, host), 'listening').catch(explain('--port', settings.port, host));
      const { address, port } = http.address() as AddressInfo;
      if (!uws) return { address, port, socketPort: port };
      const wanted = { host: address, port: socketPortOf(settings) };
      sockets = await listenWithUws(uws, wanted, transport, cap).catch(explain('--socket-port', wanted.port, host));
      announcePorts(app, { http: port, socket: sockets.port });
      return { address, port, socketPort: sockets.port };
    },
    hangUp() {
      http.closeAllConnections();
      sockets?.close();
      sockets = undefined;
    },
  };
}

function socketPortOf({ port, socketPort }: Settings): number {
  if (socketPort !== undefined) return socketPort;
  if (port === 65535) throw new Error('There is no port after 65535 for the sockets. Choose one with --socket-port.');
  return port === 0 ? 0 : port + 1;
}

const explain =
  (flag: string, port: number, host = 'every interface') =>
  ({ code, message }: NodeJS.ErrnoException): never => {
    if (code === 'EADDRINUSE') throw new Error(`Port ${port} is already in use. Choose another with ${flag}.`);
    throw new Error(`Cannot listen on ${host}, port ${port} (${code ?? message}). Check --host and ${flag}.`);
  };
