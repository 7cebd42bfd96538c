import type { JSX } from 'preact';

export const inCoins = (amount: number): string => `${amount.toLocaleString('en')} ${amount === 1 ? 'coin' : 'coins'}`;

export function Coins({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="coins">
      {amount.toLocaleString('en')}
      <span class="unseen">{amount === 1 ? ' coin' : ' coins'}</span>
    </span>
  );
}
