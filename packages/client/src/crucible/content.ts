import type { Content } from '@guncircle/shared';
import { translateContent } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { callApi } from '../api.ts';

const RETRY_MS = 3000;

const content = signal<Content | null>(null);
let asked = false;

function load(): void {
  callApi<Content>('GET', 'content').then(
    (latest) => (content.value = translateContent(latest)),
    () => setTimeout(load, RETRY_MS),
  );
}

/** Null until it has come. It is fetched once, and asked for until the server answers. */
export function useContent(): Content | null {
  useEffect(() => {
    if (!asked) load();
    asked = true;
  }, []);
  return content.value;
}
