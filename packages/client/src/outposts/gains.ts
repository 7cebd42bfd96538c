import type { Gain } from '@guncircle/shared';
import { formatNumber, t } from '@guncircle/shared/words';

export function describeGain({ kind, name, count }: Gain): string {
  if (kind === 'door') return t('{door} unlocked', { door: name });
  if (kind === 'skin') return t('New skin: {name}', { name });
  if (kind === 'card') return t('New Crucible card: {name}', { name });
  const amount = Math.abs(count);
  const change = `${count < 0 ? '−' : '+'}${formatNumber(amount)}`;
  if (kind === 'coins') return t('{amount, plural, one {{change} coin} other {{change} coins}}', { amount, change });
  if (kind === 'medkit')
    return t('{amount, plural, one {{change} Medkit} other {{change} Medkits}}', { amount, change });
  return t('{change} {item}', { change, item: name });
}
