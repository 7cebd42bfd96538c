/** Calls a route under `/api`, and gives its status and its body. */
export async function api(url, method, path, { token, body } = {}) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
  return { status: response.status, body: response.status === 204 ? null : await response.json() };
}

/** A new profile, with shorthands for its routes. */
export async function signUp(url, name = 'Ada') {
  const { token, profile } = (await api(url, 'POST', 'profile', { body: { name } })).body;
  return {
    token,
    id: profile.id,
    call: (method, path = '', body) => api(url, method, `profile${path}`, { token, body }),
    read: async (at = url) => (await api(at, 'GET', 'profile', { token })).body,
  };
}
