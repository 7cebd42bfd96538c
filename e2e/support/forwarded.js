import { PROTOCOL } from '../../packages/shared/src/index.ts';

/** Settings under which a test is a trusted proxy, and can speak for any address. */
export const PROXIED = { trustProxy: ['loopback'] };

/** Requests as a proxy passes them on from `address`. */
export function from(url, address) {
  async function call(method, path, body, headers) {
    const response = await fetch(`${url}/${path}`, {
      method,
      headers: { 'content-type': 'application/json', 'x-forwarded-for': address, ...headers },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json(), headers: response.headers };
  }
  return { call, seat: (options) => call('POST', 'matchmake/joinOrCreate/arena', { protocol: PROTOCOL, ...options }) };
}
