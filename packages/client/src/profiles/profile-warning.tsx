import { formatList, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { inCoins } from '../ui/coins.tsx';
import { inPills } from '../ui/pills.tsx';
import { isKept, profile, refreshProfile, trouble } from './store.ts';
import { useProfileChecks } from './use-profile-checks.ts';

/** A whole classroom may share one address's limit on requests. */
const CHECK_SECONDS = 30;

const TryAgain = (): JSX.Element => (
  <button type="button" onClick={refreshProfile}>
    {t('Try again')}
  </button>
);

export function ProfileWarning(): JSX.Element | null {
  useProfileChecks(CHECK_SECONDS);
  if (trouble.value) {
    return (
      <p class="warning" role="alert">
        <span>
          {trouble.value}{' '}
          {profile.value
            ? t('What you see may be out of date.')
            : t('You can still play, but progress will not be kept.')}
        </span>
        <TryAgain />
      </p>
    );
  }
  const { coins = 0, pills = 0 } = profile.value?.unsaved ?? {};
  if (coins > 0 || pills > 0) {
    const amounts = formatList([coins > 0 ? inCoins(coins) : [], pills > 0 ? inPills(pills) : []].flat());
    return (
      <p class="warning" role="status">
        <span>
          {t('Not saved yet: {amounts}. The server holds them for you until its database is back.', { amounts })}
        </span>
        <TryAgain />
      </p>
    );
  }
  if (isKept.value) return null;
  return (
    <p class="warning" role="alert">
      {t(
        'This browser blocks storage, so your progress will not be kept. A recovery code from the Bunker can bring it back.',
      )}
    </p>
  );
}
