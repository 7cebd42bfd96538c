import './tooltip.css';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';

/** A term that explains itself when pointed at, focused or tapped. The tip spans the nearest positioned ancestor. */
export function Tooltip({ name, meaning }: { name: string; meaning: string }): JSX.Element {
  const id = useId();
  const [open, setOpen] = useState(false);
  const show = (): void => setOpen(true);
  const hide = (): void => setOpen(false);
  return (
    <span class="term" onPointerLeave={({ pointerType }) => pointerType === 'mouse' && hide()}>
      <button
        type="button"
        aria-describedby={id}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && show()}
        onFocus={show}
        // Safari does not focus a tapped button by itself.
        onClick={({ currentTarget }) => currentTarget.focus()}
        onBlur={hide}
        onKeyDown={({ key }) => key === 'Escape' && hide()}
      >
        {name}
      </button>
      <span id={id} role="tooltip" hidden={!open}>
        {meaning}
      </span>
    </span>
  );
}
