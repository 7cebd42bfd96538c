import type { Guest } from '@guncircle/shared';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chips } from '../ui/chips.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { act } from './admin-model.ts';

const VERDICTS = { kicks: 'Kick', mutes: 'Mute', bans: 'Ban' };

interface AskProps {
  label: string;
  /** What it is done to, for the button's name and the dialog's title. */
  subject: string;
  children: ComponentChildren;
  onConfirm(): Promise<void>;
}

/** A button that asks first. */
export function Ask({ label, subject, children, onConfirm }: AskProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-label={`${label} ${subject}`} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <FormDialog
          title={`${label} \u2068${subject}\u2069?`}
          action={label}
          dangerous
          onSubmit={onConfirm}
          onClose={() => setOpen(false)}
        >
          {children}
        </FormDialog>
      )}
    </>
  );
}

export function Verdicts({ guest: { name, profileId, address } }: { guest: Guest }): JSX.Element {
  const [reason, setReason] = useState('');
  const [by, setBy] = useState<'profile' | 'address'>('profile');
  const target = (by === 'profile' && profileId) || address;
  return (
    <div class="verdicts">
      {Object.entries(VERDICTS).map(([route, label]) => (
        <Ask key={route} label={label} subject={name} onConfirm={() => act('POST', route, { target, reason })}>
          {profileId && (
            <Chips
              legend="Target"
              names={{ profile: 'This profile', address: 'The whole address' }}
              value={by}
              onChange={setBy}
            />
          )}
          {target === address && <p>This hits everyone at {address}, which may be a whole school.</p>}
          <input
            aria-label="Reason"
            placeholder="Reason (optional)"
            maxLength={80}
            value={reason}
            onInput={({ currentTarget }) => setReason(currentTarget.value)}
          />
        </Ask>
      ))}
    </div>
  );
}
