import './settings-button.css';
import type { ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../ui/form-dialog.tsx';

type Dialog = ComponentType<{ onClose(): void }>;

function LoadFailure({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <FormDialog
      title="The settings did not load"
      action="Reload"
      onSubmit={async () => location.reload()}
      onClose={onClose}
    >
      <p>The server is away, or the game was updated.</p>
    </FormDialog>
  );
}

const loadDialog = (): Promise<Dialog> =>
  import('./settings-dialog.tsx').then(
    ({ SettingsDialog }) => SettingsDialog,
    () => LoadFailure,
  );

/** With `compact`, an icon in place of the word. */
export function SettingsButton({ compact }: { compact?: boolean }): JSX.Element {
  const [open, setOpen] = useState<{ Dialog: Dialog } | null>(null);
  return (
    <>
      <button
        type="button"
        class={compact ? 'settings-icon' : undefined}
        aria-label="Settings"
        aria-haspopup="dialog"
        onClick={async () => setOpen({ Dialog: await loadDialog() })}
      >
        {compact ? <Gear /> : 'Settings'}
      </button>
      {open && <open.Dialog onClose={() => setOpen(null)} />}
    </>
  );
}

function Gear(): JSX.Element {
  return (
    <svg viewBox="-12 -12 24 24" width="22" height="22" fill="none" stroke="currentColor" aria-hidden="true">
      <circle r="5.75" stroke-width="4.5" />
      <circle r="9" stroke-width="4" pathLength="16" stroke-dasharray="1" stroke-dashoffset="0.5" />
    </svg>
  );
}
