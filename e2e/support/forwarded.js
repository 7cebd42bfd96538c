import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { PROTOCOL } from '../../packages/shared/src/index.ts';

/** Settings under which a test is a trusted proxy, and can speak for any address. */
export const PROXIED = { trustProxy: ['loopback'] };

/** A request with any headers. `fetch` would not send Host or Connection as given. */
export async function ask(url, method, path, body, headers) {
  const options = { method, agent: false, headers: { 'content-type': 'application/json', ...headers } };
  const [response] = await once(request(`${url}/${path}`, options).end(JSON.stringify(body)), 'response');
  return { status: response.statusCode, body: await json(response) };
}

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
