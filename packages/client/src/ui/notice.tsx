import type { ComponentChildren, JSX } from 'preact';
import { Veil } from './veil.tsx';

interface NoticeProps {
  title: string;
  text: string;
  busy?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

/** It may come in mid-fight, so the focus goes to its words, where a key that is still down presses nothing. */
export function Notice({ title, text, busy, children }: NoticeProps): JSX.Element {
  return (
    <Veil>
      <section class="card" role={busy ? 'status' : 'alert'} tabIndex={-1} data-focus>
        {busy && <div class="spinner" />}
        <h2>{title}</h2>
        <p>{text}</p>
        {children && <div class="actions">{children}</div>}
      </section>
    </Veil>
  );
}
