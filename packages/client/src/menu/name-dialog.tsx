import { t } from '@guncircle/shared/words';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ApiError } from '../api.ts';
import { chosenName, NAMELESS, profileLoaded, rename, typedName } from '../profiles/store.ts';
import { stored } from '../storage.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { NameField } from '../ui/name-field.tsx';

/** Set once this tab's player has chosen to go without a name. */
const staysNameless = stored('sessionStorage', 'nameless');
const pending = signal<((goesOn: boolean) => void) | null>(null);

/** Asks a player who has no name for one, on a way in that has no name field. False if they cancel. */
export async function askForName(): Promise<boolean> {
  await profileLoaded();
  if (chosenName.value.trim() || staysNameless.get()) return true;
  pending.value?.(false);
  return new Promise((resolve) => {
    pending.value = resolve;
  });
}

/** Shows the question of `askForName`, above any screen. */
export function NameDialog(): JSX.Element | null {
  return pending.value && <Question />;
}

function Question(): JSX.Element {
  const [name, setName] = useState('');
  const isAnswered = useRef(false);
  const save = async (): Promise<void> => {
    if (!name.trim()) staysNameless.set('yes');
    else {
      await rename(name).catch((error: ApiError) => {
        if (error.status === 400) throw error;
        // Only a name that is refused stands in the way. This one is saved later.
        typedName.value = name;
      });
    }
    isAnswered.current = true;
  };
  const close = (): void => {
    pending.value?.(isAnswered.current);
    pending.value = null;
  };
  return (
    <FormDialog title={t('What is your name?')} action={t('Join')} onSubmit={save} onClose={close}>
      <p>{t('The others will see it. With none, you are “{name}”.', { name: NAMELESS })}</p>
      <NameField label={t('Your name')} value={name} onChange={setName} />
    </FormDialog>
  );
}
