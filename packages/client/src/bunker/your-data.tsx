import './your-data.css';
import type { Profile } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { deleteProfile, exportProfile } from '../profiles/store.ts';
import { inCoins } from '../ui/coins.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { Problem } from '../ui/problem.tsx';
import { saveFile } from '../ui/save-file.ts';
import { useTask } from '../ui/use-task.ts';
import { OtherProfiles } from './other-profiles.tsx';
import { EnterCode, MakeCode } from './recovery.tsx';
import { Section } from './section.tsx';

async function downloadProfile(): Promise<void> {
  saveFile('guncircle-profile.json', 'application/json', JSON.stringify(await exportProfile(), null, 2));
}

/** Shown without a profile too, because a recovery code is a way to get one. */
export function YourData({ profile }: { profile: Profile | null }): JSX.Element {
  const [news, setNews] = useState('');
  const [doomed, setDoomed] = useState<Profile | null>(null);
  const download = useTask();
  const erase = (): Promise<void> => deleteProfile().then(() => setNews('Your profile was deleted.'));
  return (
    <Section title="Your data" note="No account, no password" half>
      <div class="your-data">
        {profile && <MakeCode key={profile.id} profile={profile} />}
        <EnterCode profile={profile} onRecovered={() => setNews('Profile recovered. Welcome back.')} />
        {profile && (
          <OtherProfiles
            key={`besides ${profile.id}`}
            onSwitched={({ name }) => setNews(`You are playing as ${name}.`)}
          />
        )}
        <div class="chore">
          <h3>Export</h3>
          <p class="hint">
            Your profile, belongings, decks, notes and matches, as a file. The stories’ inner state stays secret, and is
            left out.
          </p>
          <button type="button" disabled={!profile} onClick={() => download.run(downloadProfile)}>
            Export my data
          </button>
          <Problem text={download.error} />
        </div>
        <div class="chore">
          <h3>Start again</h3>
          <p class="hint">Erases your name, coins, Pills, skins, cards and stats from the server.</p>
          <button type="button" class="danger" disabled={!profile} onClick={() => setDoomed(profile)}>
            Delete my profile
          </button>
        </div>
        <p class="news" role="status">
          {news}
        </p>
      </div>
      {/* Another tab may change the profile under the question. */}
      {doomed && doomed.id === profile?.id && (
        <FormDialog
          title="Delete your profile?"
          action="Delete for good"
          dangerous
          onSubmit={erase}
          onClose={() => setDoomed(null)}
        >
          <p>
            <bdi>{doomed.name}</bdi> will be erased on every device, with {inCoins(doomed.coins)} and all Pills, skins,
            cards and stats. This cannot be undone.
          </p>
        </FormDialog>
      )}
    </Section>
  );
}
