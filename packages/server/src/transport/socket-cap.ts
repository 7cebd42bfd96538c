import proxyaddr from 'proxy-addr';
import { addressOf } from '../limits/address.ts';
import type { Limits } from '../limits/limits.ts';
import type { Settings } from '../settings.ts';

/** Counts a new connection from an IP address. Gives the function to call once at its end, or null if it is one too many. */
export type SocketCap = (ip: string) => (() => void) | null;

/** A socket that never asks for anything meets no other limit. Behind a proxy, this is the proxy's job. */
export function socketCap({ trustProxy }: Settings, limits: Limits): SocketCap {
  const isProxy = proxyaddr.compile(trustProxy);
  const open = new Map<string, number>();
  return (ip) => {
    if (isProxy(ip, 0)) return () => {};
    const address = addressOf({ ip });
    const count = (open.get(address) ?? 0) + 1;
    if (count > limits.mostOf('sockets', address)) return null;
    open.set(address, count);
    return () => {
      const left = (open.get(address) as number) - 1;
      if (left > 0) open.set(address, left);
      else open.delete(address);
    };
  };
}
