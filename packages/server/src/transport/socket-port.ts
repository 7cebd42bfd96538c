import type { SeatPorts } from '@guncircle/shared';
import type { Application, Request } from 'express';

const FORWARDING_HEADERS = ['x-forwarded-for', 'x-forwarded-host', 'x-forwarded-proto', 'x-real-ip', 'forwarded'];

export function announcePorts(app: Application, ports: SeatPorts): void {
  app.locals.ports = ports;
}

/** The two ports, when sockets have their own. A proxy's visitors get none, since their sockets go through it too. */
export const portsFor = ({ app, headers }: Request): SeatPorts | undefined =>
  FORWARDING_HEADERS.some((name) => name in headers) ? undefined : app.locals.ports;

/** What the content security policy must add for the socket port. It has no way to name an IPv6 address. */
export function socketPortSource(request: Request): string {
  const ports = portsFor(request);
  if (!ports) return '';
  return ` ws://${/^[\w.-]+$/.test(request.hostname ?? '') ? request.hostname : '*'}:${ports.socket}`;
}
