import './acts.css';
import {
  type Act,
  type CrucibleContent,
  cardCalled,
  FACTION_NAMES,
  ORIGIN,
  powerOf,
  type RoundResult,
} from '@guncircle/shared';
import type { JSX } from 'preact';
import { inWords } from '../effect-words.ts';
import { FactionBullet } from '../faction-shape.tsx';
import { forceInWords } from './forecast.tsx';
import type { ShownTable } from './shown.ts';
import { tint } from './tint.ts';
import { counted, nameAt } from './words.ts';

interface ActsProps {
  view: ShownTable;
  content: CrucibleContent;
  round: RoundResult;
  /** The share of them that has happened so far. */
  progress: number;
}

function outcomeOf(act: Act, { view, content, round }: ActsProps): string {
  const { effect, by, on, shift = ORIGIN, amount = 0, item } = act;
  const [moved, rival] = [inWords(shift) || 'nothing', on === view.you ? 'you' : nameAt(view, on)];
  switch (effect.kind) {
    case 'amplify':
    case 'flip':
    case 'copy':
      return `added ${moved} to the push`;
    case 'muffle':
      return `moved ${rival} by ${moved}`;
    case 'damp':
      return `moved the result by ${moved}`;
    case 'cancel':
      return item ? `cancelled ${cardCalled(content, item)?.name}, played by ${rival}` : `found no Item on ${rival}`;
    case 'wager':
      return amount === 0 ? 'broke even' : `${amount > 0 ? 'won' : 'lost'} ${counted(Math.abs(amount), 'pt')}`;
    case 'tax':
      return `took ${amount} ${FACTION_NAMES[on].currency} from ${rival}`;
    case 'income':
    case 'interest':
      return `earned ${amount} ${FACTION_NAMES[by].currency}`;
    case 'draw':
      return `draws ${amount} more`;
    case 'linger':
      return `keeps ${forceInWords(round.outcomes[by].after.lasting) || 'nothing'}`;
    case 'peek':
      return 'saw the Memes';
  }
}

/** A round's raises and effects, in the order that they acted. */
export function Acts(props: ActsProps): JSX.Element {
  const { view, content, round, progress } = props;
  const raisers = Object.entries(round.outcomes).filter(([, { play }]) => play.raise) as [Act['by'], unknown][];
  const rows = [
    ...raisers.map(([by]) => ({ by, on: by, source: 'Raise', text: `the stakes were ×${round.stakes}` })),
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
    <ul class="round-acts" aria-label="Effects">
      {rows.map(({ by, on, source, text }, index) => (
        <li key={index} style={tint(by)} data-own={on === view.you} data-reached={progress * rows.length > index}>
          <b>
            <FactionBullet faction={by} />
            <bdi>{nameAt(view, by)}</bdi>, {source}:
          </b>{' '}
          {text}
        </li>
      ))}
    </ul>
  );
}
