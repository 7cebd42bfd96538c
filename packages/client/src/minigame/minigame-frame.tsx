import './minigame.css';
import { t } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { device } from '../controls/device.ts';
import { buttonLabel } from '../controls/gamepad.ts';
import type { Minigame } from './minigame.ts';

interface MinigameFrameProps {
  minigame: Minigame;
  title: string;
  /** A class for the dialog. */
  kind: string;
  /** What the footer holds before "Close". */
  footer?: ComponentChildren;
  /** A fresh press of any key but Escape and Tab. */
  onKey(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** Left alone, Tab goes from a modal dialog's last stop out to the browser's toolbar. */
function wrapFocus(dialog: HTMLDialogElement, event: KeyboardEvent): void {
  const stops = [...dialog.querySelectorAll<HTMLElement>('button:enabled, input, select, summary, [tabindex="0"]')];
  if (event.shiftKey) stops.reverse();
  if (document.activeElement !== stops.at(-1)) return;
  event.preventDefault();
  stops[0]?.focus();
}

/** A modal dialog with a header and a footer. It holds the keyboard and the focus, and gives them back. */
export function MinigameFrame({ minigame, title, kind, footer, onKey, children }: MinigameFrameProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = (): void => minigame.close();

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    dialog.showModal();
    return () => dialog.close();
  }, []);

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      // Or the key that closes it would go on to act in the game.
      event.stopPropagation();
      if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === 'Tab') wrapFocus(ref.current as HTMLDialogElement, event);
      else if (event.repeat) {
        // A held key would press one button after another.
        if (event.key === 'Enter' || event.key === ' ') event.preventDefault();
      } else if (event.key === 'Escape') close();
      else onKey(event);
    };
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  });

  return (
    <dialog ref={ref} class={`minigame ${kind}`} aria-labelledby={titleId} onClose={close}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" aria-label={t('Back to the arena')} onClick={close}>
          ×
        </button>
      </header>
      {children}
      <footer>
        {footer}
        <button type="button" onClick={close}>
          {t('Close')} {device.value === 'gamepad' && <kbd>{buttonLabel('B')}</kbd>}
        </button>
      </footer>
    </dialog>
  );
}
