import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

function fit(box: HTMLElement, dropFrom: 'start' | 'end'): void {
  const rows = [...box.querySelectorAll(':scope > :not([data-kept], :empty)')];
  for (const row of box.children) row.toggleAttribute('data-dropped', false);
  if (dropFrom === 'end') rows.reverse();
  for (const row of rows) {
    if (box.scrollHeight <= box.clientHeight + 1) return;
    row.toggleAttribute('data-dropped', true);
  }
}

/** For a panel with limited height: it leaves out whole rows, but none with `data-kept`, rather than cut one. */
export function useWholeRows<Box extends HTMLElement>(dropFrom: 'start' | 'end'): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current as Box;
    let request = 0;
    const refit = (): void => {
      cancelAnimationFrame(request);
      request = requestAnimationFrame(() => fit(box, dropFrom));
    };
    const contents = new MutationObserver(refit);
    const size = new ResizeObserver(refit);
    contents.observe(box, { childList: true, characterData: true, subtree: true });
    // The room that it has depends on its neighbours.
    for (const panel of box.parentElement?.children ?? []) size.observe(panel);
    return () => {
      cancelAnimationFrame(request);
      contents.disconnect();
      size.disconnect();
    };
  }, [dropFrom]);
  return ref;
}
