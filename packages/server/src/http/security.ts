import type { IncomingMessage } from 'node:http';
import type { Request, RequestHandler } from 'express';
import helmet from 'helmet';
import type { Logger } from 'pino';
import type { Settings } from '../settings.ts';
import { HttpError } from './errors.ts';

const SELF = "'self'";
const NONE = "'none'";
const FORWARDING_HEADERS = ['x-forwarded-for', 'x-real-ip', 'forwarded'];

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
        connectSrc: [SELF, (request: IncomingMessage) => socketSources(request as Request, settings)],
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
    // Under "no-referrer" a page's own requests may carry a null Origin.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
  });
}

/** Browsers send Sec-Fetch-Site only to secure addresses. A program sends neither header. */
function isFromAnotherSite(request: Request): boolean {
  const site = request.get('sec-fetch-site');
  if (site !== undefined) return site !== 'same-origin' && site !== 'none';
  const origin = request.get('origin');
  return origin !== undefined && origin.replace(/^https?:\/\//, '') !== request.host;
}

/** Such a page has no token, but could spend its visitor's allowance of profiles, rooms and seats. */
export const refuseOtherSites: RequestHandler = (request, _response, next) => {
  if (isFromAnotherSite(request) && (request.method !== 'GET' || request.get('sec-fetch-mode') !== 'navigate'))
    throw new HttpError(403, "Another site's page may not use this server.");
  next();
};

export function warnOfUntrustedProxy(isTrusted: (address: string) => boolean, log: Logger): RequestHandler {
  let hasWarned = false;
  return ({ headers, socket: { remoteAddress = '' } }, _response, next) => {
    if (!hasWarned && FORWARDING_HEADERS.some((name) => name in headers) && !isTrusted(remoteAddress)) {
      hasWarned = true;
      log.warn(
        { from: remoteAddress },
        'a forwarded address was ignored; if that is your proxy, name it with --trust-proxy, or all players share its address',
      );
    }
    next();
  };
}
