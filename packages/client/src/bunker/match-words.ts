import { formatDate, formatNumber, t } from '@guncircle/shared/words';

export const playedOn = (time: number): string => formatDate(time, { dateStyle: 'medium', timeStyle: 'short' });

export const ratingChangeOf = (change: number): string =>
  t('rating {change}', { change: formatNumber(change, { signDisplay: 'always' }) });
