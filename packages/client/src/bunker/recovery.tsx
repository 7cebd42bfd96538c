import type { Profile } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { makeRecoveryCode, recoverProfile } from '../profiles/store.ts';
import { inCoins } from '../ui/coins.tsx';
import { copyFrom } from '../ui/copy-from.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { MAX_PASTE_LENGTH, recoveryCodeIn } from '../ui/typed-codes.ts';
import { useTask } from '../ui/use-task.ts';

export function MakeCode(): JSX.Element {
  const [code, setCode] = useState<string | null>(null);
  const task = useTask();
  // The second half of a slow double click would void the code that the first half shows.
  const make = ({ detail: clicks }: MouseEvent): void => {
    if (clicks < 2) void task.run(async () => setCode((await makeRecoveryCode()).code));
  };
  return (
    <div class="chore">
      <h3>Keep it safe</h3>
      <p class="hint">A recovery code opens this profile on any device. A new code replaces the last.</p>
      <button type="button" onClick={make}>
        Make a recovery code
      </button>
      {code && <ShownCode key={code} code={code} />}
      <Problem text={task.error} />
    </div>
  );
}

function ShownCode({ code }: { code: string }): JSX.Element {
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
