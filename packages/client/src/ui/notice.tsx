import type { ComponentChildren, JSX } from 'preact';

interface NoticeProps {
  title: string;
  text: string;
  busy?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Notice({ title, text, busy, children }: NoticeProps): JSX.Element {
  return (
    <div class="veil">
      <section class="card" role={busy ? 'status' : 'alert'}>
        {busy && <div class="spinner" />}
        <h2>{title}</h2>
        <p>{text}</p>
        {children && <div class="actions">{children}</div>}
      </section>
    </div>
  );
}
