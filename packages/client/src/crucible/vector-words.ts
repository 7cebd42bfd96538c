import type { Vector } from '@guncircle/shared';
import { formatList, formatNumber, t, tContext } from '@guncircle/shared/words';

/** One end of an axis. The short forms are for a seat on the compass. */
interface Pole {
  name: string;
  short: string;
  by(amount: number): string;
  shortBy(amount: number): string;
}

const POLES: [negative: Pole, positive: Pole][] = [
  [
    {
      name: tContext('politics', 'left'),
      short: tContext('politics', 'left'),
      by: (amount) => tContext('politics', '{amount} left', { amount }),
      shortBy: (amount) => tContext('politics', '{amount} left', { amount }),
    },
    {
      name: tContext('politics', 'right'),
      short: tContext('politics', 'right'),
      by: (amount) => tContext('politics', '{amount} right', { amount }),
      shortBy: (amount) => tContext('politics', '{amount} right', { amount }),
    },
  ],
  [
    {
      name: tContext('politics', 'libertarian'),
      short: tContext('short for libertarian', 'lib'),
      by: (amount) => tContext('politics', '{amount} libertarian', { amount }),
      shortBy: (amount) => tContext('short for libertarian', '{amount} lib', { amount }),
    },
    {
      name: tContext('politics', 'authoritarian'),
      short: tContext('short for authoritarian', 'auth'),
      by: (amount) => tContext('politics', '{amount} authoritarian', { amount }),
      shortBy: (amount) => tContext('short for authoritarian', '{amount} auth', { amount }),
    },
  ],
  [
    {
      name: tContext('politics', 'elitist'),
      short: tContext('short for elitist', 'elite'),
      by: (amount) => tContext('politics', '{amount} elitist', { amount }),
      shortBy: (amount) => tContext('short for elitist', '{amount} elite', { amount }),
    },
    {
      name: tContext('politics', 'populist'),
      short: tContext('short for populist', 'pop'),
      by: (amount) => tContext('politics', '{amount} populist', { amount }),
      shortBy: (amount) => tContext('short for populist', '{amount} pop', { amount }),
    },
  ],
];

/** The two ends of x, y and z as labels, the negative first. */
export const AXES = [
  [tContext('politics', 'Left'), tContext('politics', 'Right')],
  [t('Libertarian'), t('Authoritarian')],
  [t('Elitist'), t('Populist')],
] as const;

const polesOf = (values: readonly number[]): [Pole, number][] =>
  POLES.flatMap(([negative, positive], axis) => {
    const value = values[axis] ?? 0;
    return value ? [[value > 0 ? positive : negative, Math.abs(value)]] : [];
  });

export const tenths = (value: number): number => Math.round(value * 10) / 10;

/** As in "2.5 left, 1 elitist". Empty for no push. */
export const inWords = (vector: Vector, form: 'by' | 'shortBy' = 'by'): string =>
  formatList(
    polesOf(vector.map(tenths)).map(([pole, amount]) => pole[form](amount)),
    'unit',
  );

export const directionOf = (signs: Vector, form: 'name' | 'short' = 'name'): string =>
  formatList(
    polesOf(signs).map(([pole]) => pole[form]),
    'unit',
  );

/** With a true minus sign, which is as wide as a plus. */
export const signed = (value: number, leastDecimals = 1): string =>
  formatNumber(value, {
    minimumFractionDigits: leastDecimals,
    maximumFractionDigits: 1,
    signDisplay: 'exceptZero',
  }).replace('-', '−');
