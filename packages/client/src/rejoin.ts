import { SERVER_URL } from './api.ts';

const PAUSE_MS = 1500;
const TIMEOUT_MS = 4000;

const answers = (): Promise<boolean> =>
  fetch(new URL('healthz', SERVER_URL), { cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Resolves to true when the server answers and the page is in sight, or to false once it is no longer wanted. */
export async function serverIsBack(isWanted: () => boolean): Promise<boolean> {
  while (isWanted()) {
    // Unevenly, so that a whole server's players do not return in one instant.
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * (1 + Math.random())));
    if (isWanted() && !document.hidden && (await answers())) return isWanted();
  }
  return false;
}
