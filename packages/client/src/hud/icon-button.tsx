import './icon-button.css';
import type { JSX } from 'preact';
import { keepFocus } from '../ui/keep-focus.ts';

/** Strokes on a grid of 24 by 24. */
const ICONS = {
  pause: 'M9 6v12M15 6v12',
  notepad: 'M6 4h12v16H6zM9.5 9h5M9.5 13h5',
  talk: 'M4 5h16v11H11l-5 4v-4H4z',
  scores: 'M6 20v-8M12 20V4M18 20V9',
  upgrade: 'M6 12l6-6 6 6M6 19l6-6 6 6',
  medkit: 'M4 5h16v15H4zM12 9v7M8.5 12.5h7',
  gun: 'M4 8h15l-4-4M20 16H5l4 4',
  reload: 'M19 14a7.3 7.3 0 1 1-2-7l3 3M20 4v6h-6',
};

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  /** A word under the icon. */
  caption?: string;
  /** Shown on the corner, unless it is 0. */
  count?: number;
  disabled?: boolean;
  /** For a button that opens a panel. */
  expanded?: boolean;
  onPress(): void;
}

export function IconButton({ icon, label, caption, count, disabled, expanded, onPress }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`icon-button ${icon}-button`}
      aria-label={label}
      aria-expanded={expanded}
      disabled={disabled}
      onMouseDown={keepFocus}
      onClick={onPress}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {caption}
      {Boolean(count) && <b>{count}</b>}
    </button>
  );
}
