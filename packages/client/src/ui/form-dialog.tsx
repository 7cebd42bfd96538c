import { t } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Problem } from './problem.tsx';
import { useTask } from './use-task.ts';

interface FormDialogProps {
  title: string;
  /** The label of the button that does it. */
  action: string;
  dangerous?: boolean;
  children: ComponentChildren;
  /** The dialog closes when this resolves, and shows the error if it rejects. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
}

/** A modal question, open for as long as it is rendered. */
export function FormDialog({ title, action, dangerous, children, onSubmit, onClose }: FormDialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const task = useTask();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // Closing it this way hands the focus back to what opened it.
  const close = (): void => dialog.current?.close();
  const submit = (event: Event): void => {
    event.preventDefault();
    void task.run(() => onSubmit().then(close));
  };
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <form class="card" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <Problem text={task.error} />
        <div class="actions">
          <button type="button" onClick={close}>
            {t('Cancel')}
          </button>
          <button type="submit" class={dangerous ? 'danger' : 'primary'} aria-disabled={task.busy}>
            {action}
          </button>
        </div>
      </form>
    </dialog>
  );
}
