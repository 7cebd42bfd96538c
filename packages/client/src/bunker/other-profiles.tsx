import type { Profile, SignIn } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { rich } from '../language/rich.ts';
import { fetchOtherProfiles, forgetToken, switchProfile } from '../profiles/store.ts';
import { inCoins } from '../ui/coins.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';

/** The profiles that this browser used before the present one. */
export function OtherProfiles({ onSwitched }: { onSwitched(to: Profile): void }): JSX.Element | null {
  const [signIns, setSignIns] = useState<SignIn[]>([]);
  const [unwanted, setUnwanted] = useState<Profile | null>(null);
  const task = useTask();
  const list = async (): Promise<void> => setSignIns(await fetchOtherProfiles());
  useEffect(() => void task.run(list), []);
  const forget = async (): Promise<void> => {
    for (const { token, profile } of signIns) if (profile.id === unwanted?.id) await forgetToken(token);
    await list();
  };
  const others = new Map(signIns.map((signIn) => [signIn.profile.id, signIn]));
  if (others.size === 0 && !unwanted) return null;
  return (
    <div class="chore">
      <h3>{t('Also on this device')}</h3>
      <ul class="other-profiles" aria-label={t('Other profiles')}>
        {Array.from(others.values(), (signIn) => (
          <li key={signIn.profile.id}>
            <span>
              <bdi>{signIn.profile.name}</bdi> <span class="hint">{inCoins(signIn.profile.coins)}</span>
            </span>
            <button
              type="button"
              aria-label={t('Switch to {name}', { name: signIn.profile.name })}
              onClick={() => task.run(() => switchProfile(signIn).then(() => onSwitched(signIn.profile)))}
            >
              {tContext('to another profile', 'Switch')}
            </button>
            <button
              type="button"
              aria-label={t('Forget {name}', { name: signIn.profile.name })}
              onClick={() => setUnwanted(signIn.profile)}
            >
              {t('Forget')}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={task.error} />
      {unwanted && (
        <FormDialog
          title={t('Forget this profile?')}
          action={t('Forget it')}
          dangerous
          onSubmit={forget}
          onClose={() => setUnwanted(null)}
        >
          <p>
            {rich(
              'This device will no longer open {name}, with {coins, plural, one {# coin} other {# coins}}. To keep it, switch to it and make a recovery code first.',
              { name: <bdi>{unwanted.name}</bdi>, coins: unwanted.coins },
            )}
          </p>
        </FormDialog>
      )}
    </div>
  );
}
