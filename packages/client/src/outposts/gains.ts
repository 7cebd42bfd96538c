import type { Gain } from '@guncircle/shared';
import { inCoins } from '../ui/coins.tsx';

export function describeGain({ kind, name, count }: Gain): string {
  if (kind === 'door') return `${name} unlocked`;
  if (kind === 'skin') return `New skin: ${name}`;
  if (kind === 'card') return `New Crucible card: ${name}`;
  const amount = Math.abs(count);
  return `${count < 0 ? '−' : '+'}${kind === 'coins' ? inCoins(amount) : `${amount} ${name}`}`;
}
