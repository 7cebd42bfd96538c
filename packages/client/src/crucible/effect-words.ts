import type { Effect } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';

/** What an effect does, for a card or a power. */
export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'amplify':
      return effect.percent < 0
        ? t('Your Meme is {percent}% softer.', { percent: -effect.percent })
        : t('Your Meme is {percent}% stronger.', { percent: effect.percent });
    case 'flip':
      return {
        x: t('Flip your Meme left/right.'),
        y: t('Flip your Meme libertarian/authoritarian.'),
        z: t('Flip your Meme elitist/populist.'),
      }[effect.axis];
    case 'copy':
      return t('Copy {percent}% of the faced Meme.', { percent: effect.percent });
    case 'muffle':
      return t('The faced Meme is {percent}% softer.', { percent: effect.percent });
    case 'cancel':
      return t('Cancel the costliest faced Item.');
    case 'damp': {
      const { axis, percent } = effect;
      return {
        x: t('Miss {percent}% less left/right.', { percent }),
        y: t('Miss {percent}% less libertarian/authoritarian.', { percent }),
        z: t('Miss {percent}% less elitist/populist.', { percent }),
      }[axis];
    }
    case 'wager':
      return t('Points: +{points} if 1st, −{points} if 3rd or 4th.', { points: effect.points });
    case 'tax':
      return t('Take {amount, plural, one {# currency} other {# currency}} from the faced rival.', {
        amount: effect.amount,
      });
    case 'income':
      return t('Gain {amount, plural, one {# currency} other {# currency}}.', { amount: effect.amount });
    case 'interest':
      return t('Unspent currency grows {percent}%.', { percent: effect.percent });
    case 'draw':
      return t('Hold {count, plural, one {# more Meme} other {# more Memes}} next round.', { count: effect.count });
    case 'linger':
      return t('{percent}% of your Items lasts a round more.', { percent: effect.percent });
    case 'peek':
      return t('See rivals’ Memes before Items.');
  }
}

/** With a place to break after each slash, since a card is narrow. */
export const effectsText = ({ effects }: { effects: Effect[] }): string =>
  effects.map(effectText).join(' ').replaceAll('/', '/\u200b');
