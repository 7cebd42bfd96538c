import type { NetworkInterfaceInfo } from 'node:os';
import { renderANSI, renderUnicodeCompact } from 'uqr';

/** Home networks first. Docker's bridges take the last of these. */
const LIKELY = [/^192\.168\./, /^10\./, /^172\./];

const rankOf = (address: string): number => {
  const rank = LIKELY.findIndex((pattern) => pattern.test(address));
  return rank < 0 ? LIKELY.length : rank;
};

/** What to tell the people in the room: the likeliest address with its QR code, and then any others. `port` may end in a path. */
export function lanNotice(interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>, port: string, colour: boolean): string {
  const [first, ...others] = Object.values(interfaces)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .sort((a, b) => rankOf(a.address) - rankOf(b.address))
    .map(({ address }) => `http://${address}:${port}`);
  if (!first) return 'This machine is on no network, so only it can join.';
  // In colour it is black on white whatever the terminal's own colours, which every camera can read.
  const code = (colour ? renderANSI : renderUnicodeCompact)(first, { border: 2 });
  const alternatives = others.length > 0 ? `\nIf that does not open, try ${others.join(' or ')}` : '';
  return `\n${code}\n\nOthers on your network can join at ${first}${alternatives}`;
}
