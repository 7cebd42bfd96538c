import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { UNKNOWN } from '../limits/address.ts';
import { forwardedAddress, isFromProxy, visitorOf } from '../limits/visitor.ts';
import type { Settings } from '../settings.ts';
import { HttpError } from './errors.ts';

const HANDSHAKE = { Upgrade: /websocket/i, Connection: /upgrade/i };

const UNTRUSTED =
  'a forwarded address was ignored; if that is your proxy, name it with --trust-proxy, or all players share its address';
const NO_ADDRESS =
  "a proxy gave no visitor's address, and all such visitors share one allowance; " +
  'have it set X-Forwarded-For, and name a chain of proxies with --trust-proxy';

/** Tells the host, once each, what a proxy is doing wrong. A browser shows nobody why a socket was refused. */
export function reportProxyFaults(settings: Settings, log: Logger): RequestHandler {
  const told = new Set<string>();
  const warnOnce = (message: string, details = {}): void => {
    if (!told.has(message)) log.warn(details, message);
    told.add(message);
  };
  return (request, _response, next) => {
    if (!isFromProxy(request) && forwardedAddress(request)) warnOnce(UNTRUSTED, { from: request.socket.remoteAddress });
    if (visitorOf(request, settings).address === UNKNOWN) warnOnce(NO_ADDRESS);

    const [missing] = Object.entries(HANDSHAKE).find(([name, value]) => !value.test(request.get(name) ?? '')) ?? [];
    if (!missing || !request.get('sec-websocket-key')) return next();
    const message =
      `A WebSocket arrived without its ${missing} header. ` +
      'The proxy must speak HTTP/1.1, and pass on both Upgrade and Connection.';
    warnOnce(message);
    throw new HttpError(400, { reason: 'proxyFault', message });
  };
}
