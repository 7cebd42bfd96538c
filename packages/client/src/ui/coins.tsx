import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { rich } from '../language/rich.ts';

export const inCoins = (amount: number): string => t('{amount, plural, one {# coin} other {# coins}}', { amount });

export function Coins({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="coins">
      {rich('{amount}<unseen> {amount, plural, one {coin} other {coins}}</unseen>', {
        amount,
        unseen: (words) => <span class="unseen">{words}</span>,
      })}
    </span>
  );
}
