import { t, tContext } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from './form-dialog.tsx';

/** Shows a dialog that calls `onClose` when it has closed. */
type Dialog = (onClose: () => void) => JSX.Element;

interface DialogButtonProps {
  label: string;
  class?: string;
  /** In place of the label. */
  children?: ComponentChildren;
  load(): Promise<Dialog>;
}

/** Opens a dialog whose code is fetched when it is first wanted. */
export function DialogButton({ label, class: className, children = label, load }: DialogButtonProps): JSX.Element {
  const [open, setOpen] = useState<{ dialog: Dialog } | null>(null);
  const failure: Dialog = (onClose) => (
    <FormDialog
      title={t('“{title}” did not load', { title: label })}
      action={tContext('the page', 'Reload')}
      onSubmit={async () => location.reload()}
      onClose={onClose}
    >
      <p>{t('The server is away, or the game was updated.')}</p>
    </FormDialog>
  );
  return (
    <>
      <button
        type="button"
        class={className}
        aria-label={label}
        aria-haspopup="dialog"
        onClick={async () => setOpen({ dialog: await load().catch(() => failure) })}
      >
        {children}
      </button>
      {open?.dialog(() => setOpen(null))}
    </>
  );
}
