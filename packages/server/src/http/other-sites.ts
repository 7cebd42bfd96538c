import type { Request, RequestHandler } from 'express';
import { addressOf, isLoopback } from '../limits/address.ts';
import { HttpError } from './errors.ts';

const REFUSAL = "Another site's page may not use this server.";
const HOST_HINT =
  "If the page is this server's own, its proxy must pass on the browser's Host header, or set X-Forwarded-Host to it.";
const TYPE_HINT = 'Its own pages send "Content-Type: application/json".';

/** A browser sends such a request to another origin only after a preflight, which this server never allows. */
const needsPreflight = (request: Request): boolean =>
  !['GET', 'HEAD', 'POST', 'OPTIONS'].includes(request.method) ||
  /^application\/json\s*(;|$)/i.test(request.get('content-type') ?? '') ||
  /^Bearer /i.test(request.get('authorization') ?? '');

/** Whether the request may have been made to that origin, given that a proxy can drop the port or rewrite Host. */
function mayBeOwn(origin: URL, request: Request): boolean {
  const forwarded = request.get('x-forwarded-host')?.split(',')[0]?.trim();
  const named = URL.parse(`${origin.protocol}//${forwarded || request.get('host')}`);
  if (named?.hostname === origin.hostname && [origin.port, ''].includes(named.port)) return true;
  // A secure page of our own would have come with Sec-Fetch-Site.
  const isSecure =
    origin.protocol !== 'http:' || origin.hostname === 'localhost' || isLoopback(addressOf({ ip: origin.hostname }));
  return !forwarded && !isSecure;
}

/** Browsers send Sec-Fetch-Site only to secure addresses. A program sends neither that nor Origin. */
function refusalOf(request: Request): string | undefined {
  if (request.method === 'GET' && request.get('sec-fetch-mode') === 'navigate') return undefined;
  const site = request.get('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin' || site === 'none' ? undefined : REFUSAL;
  const header = request.get('origin');
  if (header === undefined) return undefined;
  const origin = URL.parse(header);
  if (!origin || request.method === 'OPTIONS') return REFUSAL;
  if (!mayBeOwn(origin, request)) return `${REFUSAL} ${HOST_HINT}`;
  // A Host with no port may have lost it, and then the page at port 80 is someone else's.
  const isOwn = origin.host === request.host && (origin.port !== '' || request.method === 'GET');
  return isOwn || needsPreflight(request) ? undefined : `${REFUSAL} ${TYPE_HINT}`;
}

/** Such a page could act as its visitor, or spend their allowance of profiles, rooms and seats. */
export const refuseOtherSites: RequestHandler = (request, _response, next) => {
  const refusal = refusalOf(request);
  if (refusal) throw new HttpError(403, { reason: 'otherSite', message: refusal });
  next();
};
