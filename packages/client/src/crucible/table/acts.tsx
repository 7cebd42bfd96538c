import './acts.css';
import {
  type Act,
  type CrucibleContent,
  cardCalled,
  inCurrency,
  ORIGIN,
  powerOf,
  type RoundResult,
} from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { FactionBullet } from '../faction-shape.tsx';
import { inWords } from '../vector-words.ts';
import type { ShownTable } from './shown.ts';
import { tint } from './tint.ts';
import { forceInWords, labelAt, nameAt } from './words.ts';

interface ActsProps {
  view: ShownTable;
  content: CrucibleContent;
  round: RoundResult;
  /** The share of them that has happened so far. */
  progress: number;
}

function outcomeOf(act: Act, { view, content, round }: ActsProps): string {
  const { effect, by, on, shift = ORIGIN, amount = 0, item } = act;
  const [push, rival, isYou] = [inWords(shift), nameAt(view, on), on === view.you];
  switch (effect.kind) {
    case 'amplify':
    case 'flip':
    case 'copy':
      return push
        ? tContext('what a card did', 'added {push} to the push', { push })
        : tContext('what a card did', 'added nothing to the push');
    case 'muffle':
      if (!push) return tContext('what a card did', 'moved nothing');
      return isYou
        ? tContext('what a card did', 'moved you by {push}', { push })
        : tContext('what a card did', 'moved {rival} by {push}', { rival, push });
    case 'damp':
      return push
        ? tContext('what a card did', 'moved the result by {push}', { push })
        : tContext('what a card did', 'moved nothing');
    case 'cancel': {
      if (!item)
        return isYou
          ? tContext('what a card did', 'found no Item on you')
          : tContext('what a card did', 'found no Item on {rival}', { rival });
      const card = cardCalled(content, item)?.name ?? item;
      return isYou
        ? tContext('what a card did', 'cancelled {card}, played by you', { card })
        : tContext('what a card did', 'cancelled {card}, played by {rival}', { card, rival });
    }
    case 'wager':
      if (amount === 0) return tContext('what a card did', 'broke even');
      return amount > 0
        ? tContext('what a card did', 'won {points, plural, one {# pt} other {# pts}}', { points: amount })
        : tContext('what a card did', 'lost {points, plural, one {# pt} other {# pts}}', { points: -amount });
    case 'tax': {
      const money = inCurrency(on, amount);
      return isYou
        ? tContext('what a card did', 'took {money} from you', { money })
        : tContext('what a card did', 'took {money} from {rival}', { money, rival });
    }
    case 'income':
    case 'interest':
      return tContext('what a card did', 'earned {money}', { money: inCurrency(by, amount) });
    case 'draw':
      return tContext('what a card did', 'draws {count, plural, one {# more} other {# more}}', { count: amount });
    case 'linger': {
      const force = forceInWords(round.outcomes[by].after.lasting);
      return force
        ? tContext('what a card did', 'keeps {force}', { force })
        : tContext('what a card did', 'keeps nothing');
    }
    case 'peek':
      return tContext('what a card did', 'saw the Memes');
  }
}

/** A round's raises and effects, in the order that they acted. */
export function Acts(props: ActsProps): JSX.Element {
  const { view, content, round, progress } = props;
  const raisers = Object.entries(round.outcomes).filter(([, { play }]) => play.raise) as [Act['by'], unknown][];
  const rows = [
    ...raisers.map(([by]) => ({
      by,
      on: by,
      source: tContext('raise the stakes', 'Raise'),
      text: tContext('what a card did', 'the stakes were ×{stakes}', { stakes: round.stakes }),
    })),
    ...round.acts
      // These powers do the same in every round.
      .filter(({ card, effect }) => card || (effect.kind !== 'peek' && effect.kind !== 'draw'))
      .map((act) => ({
        ...act,
        source: act.card ? cardCalled(content, act.card)?.name : powerOf(content, act.by)?.name,
        text: outcomeOf(act, props),
      })),
  ];
  return (
    <ul class="round-acts" aria-label={t('Effects')}>
      {rows.map(({ by, on, source, text }, index) => (
        <li key={index} style={tint(by)} data-own={on === view.you} data-reached={progress * rows.length > index}>
          <b>
            <FactionBullet faction={by} />
            {tContext('a player and their card', '{name}, {card}:', { name: labelAt(view, by), card: source ?? '' })}
          </b>{' '}
          {text}
        </li>
      ))}
    </ul>
  );
}
