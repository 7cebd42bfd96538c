import './settings-button.css';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { DialogButton } from '../ui/dialog-button.tsx';

async function load(): Promise<(onClose: () => void) => JSX.Element> {
  const { SettingsDialog } = await import('./settings-dialog.tsx');
  return (onClose) => <SettingsDialog onClose={onClose} />;
}

/** With `compact`, an icon in place of the word. */
export function SettingsButton({ compact }: { compact?: boolean }): JSX.Element {
  return (
    <DialogButton label={t('Settings')} class={compact ? 'settings-icon' : undefined} load={load}>
      {compact ? <Gear /> : t('Settings')}
    </DialogButton>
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
