import { AXIS_IDS, type Axis, type Effect, type Vector } from '@guncircle/shared';

const POLES = [
  ['left', 'right'],
  ['libertarian', 'authoritarian'],
  ['elitist', 'populist'],
] as const;

/** The end of an axis that a value is towards. */
const poleOf = (axis: number, value: number): string => POLES[axis]?.[Number(value > 0)] ?? '';

const axisName = (axis: Axis): string => POLES[AXIS_IDS.indexOf(axis)]?.join('/') ?? '';

/** As in "2.5 left, 1 elitist". Empty for no push. */
export const inWords = (vector: Vector): string =>
  vector
    .map((value) => Math.round(value * 10) / 10)
    .flatMap((value, axis) => (value ? `${Math.abs(value)} ${poleOf(axis, value)}` : []))
    .join(', ');

export const directionOf = (signs: Vector): string =>
  signs.flatMap((sign, axis) => (sign ? poleOf(axis, sign) : [])).join(', ');

/** What an effect does, for a card or a power. */
export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'amplify':
      return `Your Meme is ${Math.abs(effect.percent)}% ${effect.percent < 0 ? 'softer' : 'stronger'}.`;
    case 'flip':
      return `Flip your Meme ${axisName(effect.axis)}.`;
    case 'copy':
      return `Copy ${effect.percent}% of the faced Meme.`;
    case 'muffle':
      return `The faced Meme is ${effect.percent}% softer.`;
    case 'cancel':
      return 'Cancel the costliest faced Item.';
    case 'damp':
      return `Miss ${effect.percent}% less ${axisName(effect.axis)}.`;
    case 'wager':
      return `Points: +${effect.points} if 1st, −${effect.points} if 3rd or 4th.`;
    case 'tax':
      return `Take ${effect.amount} currency from the faced rival.`;
    case 'income':
      return `Gain ${effect.amount} currency.`;
    case 'interest':
      return `Unspent currency grows ${effect.percent}%.`;
    case 'draw':
      return `Hold ${effect.count} more ${effect.count === 1 ? 'Meme' : 'Memes'} next round.`;
    case 'linger':
      return `${effect.percent}% of your Items lasts a round more.`;
    case 'peek':
      return 'See rivals’ Memes before Items.';
  }
}

/** With a place to break after each slash, since a card is narrow. */
export const effectsText = ({ effects }: { effects: Effect[] }): string =>
  effects.map(effectText).join(' ').replaceAll('/', '/\u200b');
