import type { JSX } from 'preact';
import { isKept, profile, refreshProfile, trouble } from './store.ts';

export function ProfileWarning(): JSX.Element | null {
  if (trouble.value) {
    return (
      <p class="warning" role="alert">
        <span>
          {trouble.value}{' '}
          {profile.value ? 'What you see may be out of date.' : 'You can still play, but progress will not be kept.'}
        </span>
        <button type="button" onClick={refreshProfile}>
          Try again
        </button>
      </p>
    );
  }
  if (isKept.value) return null;
  return (
    <p class="warning" role="alert">
      This browser blocks storage, so your progress will not be kept. A recovery code from the Bunker can bring it back.
    </p>
  );
}
