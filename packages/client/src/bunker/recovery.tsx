import type { Profile, RecoveryCode } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { checkProfile, profile as latestProfile, makeRecoveryCode, recoverProfile } from '../profiles/store.ts';
import { useProfileChecks } from '../profiles/use-profile-checks.ts';
import { inCoins } from '../ui/coins.tsx';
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
      <h3>Keep it safe</h3>
      <p class="hint">A recovery code opens this profile on any device. A new code replaces the last.</p>
      <button type="button" onClick={() => task.run(makeOrAsk)}>
        Make a recovery code
      </button>
      {made && !isVoid && <ShownCode key={made.id} code={made.code} />}
      <Problem
        text={task.error ?? (isVoid ? 'The code that was here has been replaced, and no longer works.' : null)}
      />
      {asking && (
        <FormDialog
          title="Replace your recovery code?"
          action="Replace it"
          dangerous
          onSubmit={make}
          onClose={() => setAsking(false)}
        >
          <p>The code that you made before will stop working. Devices that already have this profile keep it.</p>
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
    setNews((await copyFrom(field.current as HTMLInputElement)) ? 'Copied.' : 'It is selected: copy it yourself.');
  return (
    <div class="shown-code">
      <input ref={field} class="code" aria-label="Your recovery code" readOnly value={code} />
      <button type="button" onClick={copy}>
        Copy
      </button>
      <p class="hint" role="status">
        {news} It is shown only once. Whoever has it has your profile.
      </p>
    </div>
  );
}

export function EnterCode({ profile, onRecovered }: { profile: Profile | null; onRecovered(): void }): JSX.Element {
  const [code, setCode] = useState<string | null>(null);
  return (
    <div class="chore">
      <h3>Played before?</h3>
      <p class="hint">Bring a profile to this device with its recovery code.</p>
      <button type="button" onClick={() => setCode('')}>
        Enter a code
      </button>
      {code !== null && (
        <FormDialog
          title="Recover a profile"
          action="Recover"
          onSubmit={() => recoverProfile(recoveryCodeIn(code)).then(onRecovered)}
          onClose={() => setCode(null)}
        >
          {profile && (
            <p>
              Your present profile, <bdi>{profile.name}</bdi>, with {inCoins(profile.coins)}, stays on this device. You
              can switch back to it here.
            </p>
          )}
          <input
            class="code"
            aria-label="Recovery code"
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
