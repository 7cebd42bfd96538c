import type { Request } from 'express';
import proxyaddr from 'proxy-addr';
import type { Settings } from '../settings.ts';
import { addressOf, isLoopback, isOwnMachine, UNKNOWN } from './address.ts';

/** Whom limits and bans count a request against. */
export interface Visitor {
  address: string;
  /** It came through a proxy that the host has not vouched for, which may pass on whatever the visitor wrote. */
  isUnverified: boolean;
}

/** For Express's "trust proxy". Unless proxies are named, only the last address is believed, and only from loopback. */
export const proxyTrust = ({ trustProxy }: Settings): ((address: string, hop: number) => boolean) =>
  trustProxy.length > 0 ? proxyaddr.compile(trustProxy) : (ip, hop) => hop === 0 && isLoopback(addressOf({ ip }));

export const isFromProxy = ({ app, socket }: Request): boolean => app.get('trust proxy')(socket.remoteAddress ?? '', 0);

/** A proxy adds to the end of a list, so what comes before may be the visitor's own words. */
const lastOf = (list = ''): string => list.slice(list.lastIndexOf(',') + 1).trim();

/** Empty if the request names none. */
export function forwardedAddress(request: Request): string {
  if (request.get('x-forwarded-for')) return request.ip ?? UNKNOWN;
  return lastOf(request.get('x-real-ip')) || (/\bfor="?([^";]+)/i.exec(lastOf(request.get('forwarded')))?.[1] ?? '');
}

const PROXY_HEADERS = ['forwarded', 'via', 'x-forwarded-host', 'x-forwarded-proto'];

/** The traces of a proxy that forwards no address. */
function looksProxied({ headers, socket }: Request): boolean {
  const isElsewhere = (url = ''): boolean => {
    const { hostname, port } = URL.parse(url) ?? {};
    if (!hostname || hostname === 'localhost' || isLoopback(addressOf({ ip: hostname }))) return false;
    return Number(port || 80) !== socket.localPort;
  };
  return (
    PROXY_HEADERS.some((name) => name in headers) ||
    // The usual lines for WebSockets in nginx set this on every request.
    (headers.connection?.toLowerCase() === 'upgrade' && !headers.upgrade) ||
    isElsewhere(`http://${headers.host ?? ''}`) ||
    isElsewhere(headers.origin)
  );
}

export function visitorOf(request: Request, { trustProxy }: Settings): Visitor {
  const peer = addressOf({ ip: request.socket.remoteAddress });
  if (!isFromProxy(request)) return { address: peer, isUnverified: false };
  const isUnverified = trustProxy.length === 0;
  const forwarded = forwardedAddress(request);
  if (!forwarded && !looksProxied(request))
    return { address: isUnverified && !isOwnMachine(peer) ? '127.0.0.1' : peer, isUnverified: false };
  const address = addressOf({ ip: forwarded });
  // Nobody becomes exempt by claiming to be the host.
  return { address: isUnverified && isOwnMachine(address) ? UNKNOWN : address, isUnverified };
}
