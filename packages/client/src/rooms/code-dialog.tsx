import type { RoomListing } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { callApi, pathTo } from '../api.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { MAX_PASTE_LENGTH, roomCodeIn } from '../ui/typed-codes.ts';

export function CodeDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { route } = useLocation();
  const [typed, setTyped] = useState('');
  const find = async (): Promise<void> => {
    const code = roomCodeIn(typed) || '-';
    route(pathTo(`r/${(await callApi<RoomListing>('GET', `rooms/${code}`)).id}`));
  };
  return (
    <FormDialog title={t('Join a room')} action={t('Find it')} onSubmit={find} onClose={onClose}>
      <input
        aria-label={t('Room code')}
        placeholder={t('Its six letters and digits')}
        dir={typed ? 'ltr' : undefined}
        required
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        maxLength={MAX_PASTE_LENGTH}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </FormDialog>
  );
}
