import ipaddr from 'ipaddr.js';

/** What limits and bans go by: an IPv4 address, or the /64 of an IPv6 one, since a home has all of that. Null for other text. */
export function addressKey(text: string): string | null {
  const bare = text.replace(/\/64$/, '');
  if (!ipaddr.IPv6.isValid(bare) && !ipaddr.IPv4.isValidFourPartDecimal(text)) return null;
  const address = ipaddr.process(bare);
  if (address instanceof ipaddr.IPv4 || address.range() === 'loopback') return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toRFC5952String()}/64`;
}

export const isLoopback = (address: string): boolean => address === '::1' || address.startsWith('127.');

/** The addresses that a direct visit from the host's machine counts as. */
export const isOwnMachine = (address: string): boolean => address === '::1' || address === '127.0.0.1';

/** Visitors whose address cannot be told share one allowance under this name. */
export const UNKNOWN = 'unknown';

/** Some proxies add the port, or brackets. */
export const addressOf = ({ ip = '' }: { ip?: string }): string =>
  addressKey(ip) ?? addressKey(ip.replace(/^\[|\]$|\]?:\d+$/g, '')) ?? UNKNOWN;
