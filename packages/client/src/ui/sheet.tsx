import './sheet.css';
import { t } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface SheetProps {
  title: string;
  class: string;
  children: ComponentChildren;
  onClose(): void;
}

/** A large dialog whose body scrolls. It is open for as long as it is rendered. */
export function Sheet({ title, class: className, children, onClose }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={`sheet ${className}`}
      aria-labelledby={titleId}
      onClose={onClose}
      // The arena behind would take the arrows, Space and Escape for its own.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          {t('Done')}
        </button>
      </header>
      {children}
    </dialog>
  );
}
