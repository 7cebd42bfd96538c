import type { NetworkInterfaceInfo } from 'node:os';
import { renderANSI, renderUnicodeCompact } from 'uqr';

/** Home networks first. Docker's bridges take the last of these. */
const LIKELY = [/^192\.168\./, /^10\./, /^172\./];
const LINK_LOCAL = /^(169\.254\.|fe80:)/;

const rankOf = (address: string): number => {
  const rank = LIKELY.findIndex((pattern) => pattern.test(address));
  return rank < 0 ? LIKELY.length : rank;
};

/** What to tell the people in the room: the likeliest address with its QR code, and then any others. `port` may end in a path. */
export function lanNotice(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>, port: string, colour: boolean): string {
  const usable = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, address }) => !internal && !LINK_LOCAL.test(address));
  // IPv6 addresses are long and many, so they are shown only where there is no other.
  const ipv4 = usable.filter(({ family }) => family === 'IPv4');
  const [first, ...others] = (ipv4.length > 0 ? ipv4 : usable)
    .sort((a, b) => rankOf(a.address) - rankOf(b.address))
    .map(({ family, address }) => `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`);
  if (!first) return 'This machine is on no network, so only it can join.';
  // In colour it is black on white whatever the terminal's own colours, which every camera can read.
  const code = (colour ? renderANSI : renderUnicodeCompact)(first, { border: 2 });
  const alternatives = others.length > 0 ? `\nIf that does not open, try ${others.join(' or ')}` : '';
  return `\n${code}\n\nOthers on your network can join at ${first}${alternatives}`;
}
