import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Covers the page, and takes the focus from it: to the child with `data-focus`. Unlike a modal dialog, it leaves
 * Escape and Back to the game, and its buttons can be tapped while a thumb is still down.
 */
export function Veil({ children }: { children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const veil = ref.current as HTMLElement;
    const opener = document.activeElement as HTMLElement | null;
    const behind = [...(veil.parentElement?.children ?? [])].filter((it) => it !== veil && !it.matches('dialog'));
    for (const it of behind) it.toggleAttribute('inert', true);
    veil.querySelector<HTMLElement>('[data-focus]')?.focus();
    return () => {
      for (const it of behind) it.toggleAttribute('inert', false);
      opener?.focus();
    };
  }, []);
  return (
    <div ref={ref} class="veil">
      {children}
    </div>
  );
}
