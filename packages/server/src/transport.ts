import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createRouter, matchMaker, type Transport } from '@colyseus/core';
import { type TransportOptions, WebSocketTransport } from '@colyseus/ws-transport';
import express, { type Application } from 'express';
import proxyaddr from 'proxy-addr';
import { capPipelining, paced } from './http/pacing.ts';
import { addressOf } from './limits/address.ts';
import type { Limits } from './limits/limits.ts';
import type { Settings } from './settings.ts';
import { meterSocket } from './socket-meter.ts';

/** The largest message that a client sends is about 200 bytes. */
const MAX_FRAME_BYTES = 1024;
const REQUEST_MS = 10_000;
/** How long a client has to answer a socket's closing. */
const CLOSING_MS = 3000;
const UWS_PACKAGE = '@colyseus/uwebsockets-transport';

/** One port, for HTTP and sockets. */
export interface Port {
  transport: Transport;
  app: Application;
  listen(port: number, host: string): Promise<Pick<AddressInfo, 'address' | 'port'>>;
  hangUp(): void;
}

class MeteredTransport extends WebSocketTransport {
  // The types of ws lack this option.
  constructor(options: TransportOptions & { closeTimeout: number }) {
    super(options);
    this.wss.on('connection', (socket, request) => meterSocket(socket, request.socket));
  }
}

export function wsPort(settings: Settings, limits: Limits): Port {
  const http = createServer({
    headersTimeout: REQUEST_MS,
    requestTimeout: REQUEST_MS,
    connectionsCheckingInterval: 2000,
  });
  const app = express();
  http.on('request', capPipelining(paced(app)));
  capSockets(http, settings, limits);
  const transport = new MeteredTransport({
    server: http,
    maxPayload: MAX_FRAME_BYTES,
    closeTimeout: CLOSING_MS,
    // Colyseus parses the address where nothing catches an error, and serves an echo to a socket that names no seat.
    verifyClient: ({ req }: { req: IncomingMessage }) => /^\/[^?#]*\?sessionId=[\w-]/.test(req.url ?? ''),
  });
  return {
    transport,
    app,
    async listen(port, host) {
      await once(http.listen(port, host), 'listening');
      return http.address() as AddressInfo;
    },
    hangUp: () => http.closeAllConnections(),
  };
}

/** A socket that never asks for anything meets no other limit. Behind a proxy, this is the proxy's job. */
function capSockets(http: Server, { trustProxy }: Settings, limits: Limits): void {
  const isProxy = proxyaddr.compile(trustProxy);
  const open = new Map<string, number>();
  http.on('connection', (socket) => {
    if (isProxy(socket.remoteAddress ?? '', 0)) return;
    const address = addressOf({ ip: socket.remoteAddress });
    const count = (open.get(address) ?? 0) + 1;
    if (count > limits.mostOf('sockets', address)) return void socket.destroy();
    open.set(address, count);
    socket.once('close', () => {
      const left = (open.get(address) as number) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    });
  });
}

/** No test runs this past the import, since the package needs a download from GitHub. */
export async function uwsPort(): Promise<Port> {
  const { uWebSocketsTransport } = await import(UWS_PACKAGE).catch(({ code, message }) => {
    if (code !== 'ERR_MODULE_NOT_FOUND') throw new Error(`Cannot load ${UWS_PACKAGE}: ${message.split('\n')[0]}`);
    throw new Error(
      `--transport uws needs two more packages: npm install ${UWS_PACKAGE}@0.18 uwebsockets-express@2 ` +
        '(with --global, if guncircle was installed so)',
    );
  });
  const transport = new uWebSocketsTransport({ maxPayloadLength: MAX_FRAME_BYTES, closeOnBackpressureLimit: true });
  const app = await transport.getExpressApp();
  // It passes to Express what this router lacks, which is everything, and would let every origin in.
  Object.assign(matchMaker.controller, { DEFAULT_CORS_HEADERS: {}, getCorsHeaders: () => ({}) });
  transport.bindRouter(createRouter({}));
  return {
    transport,
    app,
    // The transport's own `listen` ignores the host.
    listen: (port, address) =>
      new Promise((resolve, reject) =>
        transport.app.listen(address, port, (socket: unknown) =>
          socket ? resolve({ address, port }) : reject({ code: 'EADDRINUSE' }),
        ),
      ),
    hangUp: () => transport.app.close(),
  };
}
