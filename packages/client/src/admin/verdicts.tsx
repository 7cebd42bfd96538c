import type { Guest } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chips } from '../ui/chips.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { act } from './admin-model.ts';

/** A button's label, its whole name, and its dialog's title. */
interface AskWords {
  label: string;
  name: string;
  question: string;
}

const verdictsOn = (name: string): Record<string, AskWords> => ({
  kicks: {
    label: tContext('a player', 'Kick'),
    name: t('Kick {name}', { name }),
    question: t('Kick {name}?', { name }),
  },
  mutes: {
    label: tContext('a player', 'Mute'),
    name: t('Mute {name}', { name }),
    question: t('Mute {name}?', { name }),
  },
  bans: { label: tContext('a player', 'Ban'), name: t('Ban {name}', { name }), question: t('Ban {name}?', { name }) },
});

interface AskProps extends AskWords {
  children: ComponentChildren;
  onConfirm(): Promise<void>;
}

/** A button that asks first. */
export function Ask({ label, name, question, children, onConfirm }: AskProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-label={name} onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <FormDialog title={question} action={label} dangerous onSubmit={onConfirm} onClose={() => setOpen(false)}>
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
      {Object.entries(verdictsOn(name)).map(([route, words]) => (
        <Ask key={route} {...words} onConfirm={() => act('POST', route, { target, reason })}>
          {profileId && (
            <Chips
              legend={tContext('noun', 'Target')}
              names={{ profile: t('This profile'), address: t('The whole address') }}
              value={by}
              onChange={setBy}
            />
          )}
          {target === address && (
            <p>{t('This hits everyone at {address}, which may be a whole school.', { address })}</p>
          )}
          <input
            aria-label={t('Reason')}
            dir="auto"
            placeholder={t('Reason (optional)')}
            maxLength={80}
            value={reason}
            onInput={({ currentTarget }) => setReason(currentTarget.value)}
          />
        </Ask>
      ))}
    </div>
  );
}
