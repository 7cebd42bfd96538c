import type { IncomingMessage } from 'node:http';
import type { Request, RequestHandler } from 'express';
import helmet from 'helmet';
import type { Settings } from '../settings.ts';
import { socketPortSource } from '../transport/socket-port.ts';

const SELF = "'self'";
const NONE = "'none'";

/** Safari before 15.4 does not count a socket as 'self'. Processes with hosts of their own cannot all be named. */
function socketSources({ host = '' }: Request, { publicAddress }: Settings): string {
  if (publicAddress && publicAddress.split('/')[0] !== host) return 'ws: wss:';
  return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : SELF;
}

export function securityHeaders(settings: Settings): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      // The defaults would send a LAN's plain HTTP to HTTPS.
      useDefaults: false,
      directives: {
        defaultSrc: [NONE],
        scriptSrc: [SELF],
        styleSrc: [SELF],
        imgSrc: [SELF],
        mediaSrc: [SELF],
        connectSrc: [
          SELF,
          (request: IncomingMessage) =>
            socketSources(request as Request, settings) + socketPortSource(request as Request),
        ],
        baseUri: [SELF],
        formAction: [NONE],
        frameAncestors: [NONE],
      },
    },
    // It binds the whole host name, so it is for whoever sets up TLS to choose.
    strictTransportSecurity: false,
    // Over plain HTTP, browsers ignore these two and complain.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // A page's path may hold a room's code, and proxies log Referer. Under "no-referrer", Origin may be null.
    referrerPolicy: { policy: 'strict-origin' },
    xFrameOptions: { action: 'deny' },
  });
}
