import { wordsFor } from '@guncircle/shared';
import { currentLanguage, t } from '@guncircle/shared/words';

export const SERVER_URL = new URL('.', document.baseURI).href;
const TIMEOUT_MS = 10_000;

/** A page's path from the site's root, which need not be the game's. */
export const pathTo = (address: string): string => new URL(address, SERVER_URL).pathname;

/** Its message is fit to show. */
export class ApiError extends Error {
  /** 0 when no answer came. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

interface Options {
  token?: string | null;
  body?: object;
}

/** Calls a route under `api/`. Rejects with an `ApiError`. */
export async function callApi<T>(method: string, route: string, { token, body }: Options = {}): Promise<T> {
  const response = await fetch(new URL(`api/${route}`, SERVER_URL), {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      // With no body too: another site's page cannot send this, so it vouches for ours behind any proxy.
      'content-type': 'application/json',
      'accept-language': currentLanguage().tag,
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new ApiError(0, t('The server does not answer.'));
  });
  if (response.status === 204) return undefined as T;
  // A proxy's error page is not JSON.
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new ApiError(
    response.status,
    answer?.message ? wordsFor(answer) : t('The server gave an answer that makes no sense.'),
  );
}
