import type { Profile } from '@guncircle/shared';

/** Calls a profile route, and throws unless the server says yes. */
export async function call(url: string, token: string, method: string, path = '', body?: object): Promise<Profile> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const response = await fetch(`${url}/api/profile${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} got ${response.status}`);
  return (await response.json()) as Profile;
}
