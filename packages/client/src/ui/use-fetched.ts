import { useEffect, useState } from 'preact/hooks';
import { callApi } from '../api.ts';

interface Fetched<T> {
  value?: T;
  error?: string;
}

/** Fetches a public route, and again when `version` changes. What came before stays until the answer does. */
export function useFetched<T>(route: string, version?: unknown): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T>>({});
  useEffect(() => {
    let wanted = true;
    callApi<T>('GET', route).then(
      (value) => wanted && setFetched({ value }),
      ({ message }: Error) => wanted && setFetched(({ value }) => ({ value, error: message })),
    );
    return () => {
      wanted = false;
    };
  }, [route, version]);
  return fetched;
}
