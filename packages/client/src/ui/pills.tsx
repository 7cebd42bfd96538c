import type { JSX } from 'preact';

export const inPills = (amount: number): string => `${amount.toLocaleString('en')} ${amount === 1 ? 'Pill' : 'Pills'}`;

export function Pills({ amount }: { amount: number }): JSX.Element {
  return (
    <span class="pills">
      {amount.toLocaleString('en')}
      <span class="unseen">{amount === 1 ? ' Pill' : ' Pills'}</span>
    </span>
  );
}
