import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { rich } from '../language/rich.ts';

export const inPills = (amount: number): string => t('{amount, plural, one {# Pill} other {# Pills}}', { amount });

export function Pills({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="pills">
      {rich('{amount}<unseen> {amount, plural, one {Pill} other {Pills}}</unseen>', {
        amount,
        unseen: (words) => <span class="unseen">{words}</span>,
      })}
    </span>
  );
}
