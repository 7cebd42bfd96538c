import { site } from '../site/site.ts';
import './your-data.css';
import type { Profile } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rich } from '../language/rich.ts';
import { deleteProfile, exportProfile } from '../profiles/store.ts';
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
  const erase = (): Promise<void> => deleteProfile().then(() => setNews(t('Your profile was deleted.')));
  return (
    <Section title={t('Your data')} note={t('No account, no password')} half>
      <div class="your-data">
        {profile && <MakeCode key={profile.id} profile={profile} />}
        <EnterCode profile={profile} onRecovered={() => setNews(t('Profile recovered. Welcome back.'))} />
        {profile && (
          <OtherProfiles
            key={`besides ${profile.id}`}
            onSwitched={({ name }) => setNews(t('You are playing as {name}.', { name }))}
          />
        )}
        <div class="chore">
          <h3>{t('Export')}</h3>
          <p class="hint">
            {site.hasCrucible
              ? t(
                  'Your profile, belongings, decks, notes and matches, as a file. The stories’ inner state stays secret, and is left out.',
                )
              : t(
                  'Your profile, belongings, notes and matches, as a file. The stories’ inner state stays secret, and is left out.',
                )}
          </p>
          <button type="button" disabled={!profile} onClick={() => download.run(downloadProfile)}>
            {t('Export my data')}
          </button>
          <Problem text={download.error} />
        </div>
        <div class="chore">
          <h3>{t('Start again')}</h3>
          <p class="hint">
            {site.hasCrucible
              ? t('Erases your name, coins, Pills, skins, cards and stats from the server.')
              : t('Erases your name, coins, skins and stats from the server.')}
          </p>
          <button type="button" class="danger" disabled={!profile} onClick={() => setDoomed(profile)}>
            {t('Delete my profile')}
          </button>
        </div>
        <p class="news" role="status">
          {news}
        </p>
      </div>
      {/* Another tab may change the profile under the question. */}
      {doomed && doomed.id === profile?.id && (
        <FormDialog
          title={t('Delete your profile?')}
          action={t('Delete for good')}
          dangerous
          onSubmit={erase}
          onClose={() => setDoomed(null)}
        >
          <p>
            {site.hasCrucible
              ? rich(
                  '{name} will be erased on every device, with {coins, plural, one {# coin} other {# coins}} and all Pills, skins, cards and stats. This cannot be undone.',
                  { name: <bdi>{doomed.name}</bdi>, coins: doomed.coins },
                )
              : rich(
                  '{name} will be erased on every device, with {coins, plural, one {# coin} other {# coins}} and all skins and stats. This cannot be undone.',
                  { name: <bdi>{doomed.name}</bdi>, coins: doomed.coins },
                )}
          </p>
        </FormDialog>
      )}
    </Section>
  );
}
