import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ClassesButton } from '../classes/classes-button.tsx';
import { site } from '../site/site.ts';
import { DialogButton } from '../ui/dialog-button.tsx';
import { CodeDialog } from './code-dialog.tsx';
import { CreateDialog } from './create-dialog.tsx';

export function FriendButtons(): JSX.Element {
  const [open, setOpen] = useState<'create' | 'code' | null>(null);
  const close = (): void => setOpen(null);
  return (
    <div class="actions friend-buttons">
      <button type="button" onClick={() => setOpen('create')}>
        {t('Create a private room')}
      </button>
      <button type="button" onClick={() => setOpen('code')}>
        {t('Enter a code')}
      </button>
      {site.hasMissions && (
        <DialogButton
          label={t('Missions')}
          load={async () => {
            const { MissionsDialog } = await import('../missions/missions-dialog.tsx');
            return (onClose) => <MissionsDialog onClose={onClose} />;
          }}
        />
      )}
      <ClassesButton />
      {open === 'create' && <CreateDialog onClose={close} />}
      {open === 'code' && <CodeDialog onClose={close} />}
    </div>
  );
}
