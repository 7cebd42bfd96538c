import { useEffect, useState } from 'preact/hooks';
import { type ApiError, callApi } from '../api.ts';

const POLL_MS = 5000;

/** Fetches a public route again and again while the page is in sight, unless there is no such thing. */
export function usePolled<T>(route: string): { value?: T; error?: ApiError } {
  const [fetched, setFetched] = useState<{ route: string; value?: T; error?: ApiError }>();
  useEffect(() => {
    const load = (): Promise<void> =>
      callApi<T>('GET', route).then(
        (value) => setFetched({ route, value }),
        (error: ApiError) => {
          if (error.status === 404) clearInterval(timer);
          setFetched({ route, error });
        },
      );
    const timer = setInterval(() => document.hidden || load(), POLL_MS);
    void load();
    return () => clearInterval(timer);
  }, [route]);
  return fetched?.route === route ? fetched : {};
}
