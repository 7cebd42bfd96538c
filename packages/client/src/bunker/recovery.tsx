import type { Profile, RecoveryCode } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { rich } from '../language/rich.ts';
import { checkProfile, profile as latestProfile, makeRecoveryCode, recoverProfile } from '../profiles/store.ts';
import { useProfileChecks } from '../profiles/use-profile-checks.ts';
import { copyFrom } from '../ui/copy-from.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { MAX_PASTE_LENGTH, recoveryCodeIn } from '../ui/typed-codes.ts';
import { useTask } from '../ui/use-task.ts';

const CHECK_SECONDS = 5;

export function MakeCode({ profile }: { profile: Profile }): JSX.Element {
  const [made, setMade] = useState<RecoveryCode | null>(null);
  const [asking, setAsking] = useState(false);
  const task = useTask();
  const make = async (): Promise<void> => setMade(await makeRecoveryCode());
  const makeOrAsk = async (): Promise<void> => {
    // Another device may have made one a moment ago.
    await checkProfile();
    if (latestProfile.value?.recoveryCodeId) setAsking(true);
    else await make();
  };
  const isVoid = made !== null && made.id !== profile.recoveryCodeId;
  return (
    <div class="chore">
      <h3>{t('Keep it safe')}</h3>
      <p class="hint">{t('A recovery code opens this profile on any device. A new code replaces the last.')}</p>
      <button type="button" onClick={() => task.run(makeOrAsk)}>
        {t('Make a recovery code')}
      </button>
      {made && !isVoid && <ShownCode key={made.id} code={made.code} />}
      <Problem
        text={task.error ?? (isVoid ? t('The code that was here has been replaced, and no longer works.') : null)}
      />
      {asking && (
        <FormDialog
          title={t('Replace your recovery code?')}
          action={t('Replace it')}
          dangerous
          onSubmit={make}
          onClose={() => setAsking(false)}
        >
          <p>{t('The code that you made before will stop working. Devices that already have this profile keep it.')}</p>
        </FormDialog>
      )}
    </div>
  );
}

function ShownCode({ code }: { code: string }): JSX.Element {
  useProfileChecks(CHECK_SECONDS);
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState('');
  const copy = async (): Promise<void> =>
    setNews(
      (await copyFrom(field.current as HTMLInputElement)) ? t('Copied.') : t('It is selected: copy it yourself.'),
    );
  return (
    <div class="shown-code">
      <input ref={field} class="code" dir="ltr" aria-label={t('Your recovery code')} readOnly value={code} />
      <button type="button" onClick={copy}>
        {t('Copy')}
      </button>
      <p class="hint" role="status">
        {news} {t('It is shown only once. Whoever has it has your profile.')}
      </p>
    </div>
  );
}

export function EnterCode({ profile, onRecovered }: { profile: Profile | null; onRecovered(): void }): JSX.Element {
  const [code, setCode] = useState<string | null>(null);
  return (
    <div class="chore">
      <h3>{t('Played before?')}</h3>
      <p class="hint">{t('Bring a profile to this device with its recovery code.')}</p>
      <button type="button" onClick={() => setCode('')}>
        {t('Enter a code')}
      </button>
      {code !== null && (
        <FormDialog
          title={t('Recover a profile')}
          action={t('Recover')}
          onSubmit={() => recoverProfile(recoveryCodeIn(code)).then(onRecovered)}
          onClose={() => setCode(null)}
        >
          {profile && (
            <p>
              {rich(
                'Your present profile, {name}, with {coins, plural, one {# coin} other {# coins}}, stays on this device. You can switch back to it here.',
                { name: <bdi>{profile.name}</bdi>, coins: profile.coins },
              )}
            </p>
          )}
          <input
            class="code"
            dir="ltr"
            aria-label={t('Recovery code')}
            // Not for players: it is the shape of a code, in any language.
            placeholder="XXXXX-XXXXX-XXXXX-XXXXX"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            maxLength={MAX_PASTE_LENGTH}
            required
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </FormDialog>
      )}
    </div>
  );
}
