import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';

/** Coins or Pills that wait for the server's database. */
export function Unsaved({ amount }: { amount: number }): JSX.Element | null {
  if (amount === 0) return null;
  return <span class="unsaved">{t('+{amount} not saved yet', { amount })}</span>;
}
