import { formatPercent, t, tContext } from '@guncircle/shared/words';

export const IMPACT = { name: t('Vector Impact'), meaning: t('The length of a card’s push on the compass.') };
export const DEFENSE = {
  name: t('Coordinate Defense'),
  meaning: t('The share of your rivals’ pull on you that a card blocks.'),
};

export const LEVEL_NAMES = { easy: t('Easy bots'), normal: t('Normal bots'), hard: t('Hard bots') };

/** For a title attribute. */
export const explained = (name: string, meaning: string): string =>
  tContext('a term and its meaning', '{name}. {meaning}', { name, meaning });

/** Defence is kept in percent. */
export const inPercent = (percent: number): string => formatPercent(percent / 100);
