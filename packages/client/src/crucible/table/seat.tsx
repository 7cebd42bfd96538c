import {
  type CrucibleContent,
  cardCalled,
  FACTION_NAMES,
  type Faction,
  inCurrency,
  type MatchView,
  pushOf,
  standingsAfter,
  type TableView,
} from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { effectsText } from '../effect-words.ts';
import { explained } from '../terms.ts';
import { directionOf, inWords } from '../vector-words.ts';
import { Contender } from './contender.tsx';
import { inPoints, nameAt } from './words.ts';

export interface Facing {
  target: Faction;
  locked: boolean;
  onFace(target: Faction): void;
}

interface SeatProps {
  view: TableView;
  content: CrucibleContent;
  match: MatchView;
  faction: Faction;
  facing: Facing | undefined;
}

/** One corner of the compass, with all that is known of its player. */
export function Seat({ view, content, match, faction, facing }: SeatProps): JSX.Element {
  const { played } = view.seats[faction];
  const { currency } = match.positions[faction];
  const points = standingsAfter(match.history).find((standing) => standing.faction === faction)?.points ?? 0;
  const tell = match.tells?.[faction];
  const seen = cardCalled(content, tell?.meme ?? '');
  const isOwn = faction === view.you;
  const isFaced = facing?.target === faction;
  return (
    <div class="compass-seat" data-own={isOwn} data-faced={isFaced}>
      <Contender view={view} faction={faction} />
      <p class="seat-state">
        <b>{inPoints(points)}</b>
        <span class="seat-purse" title={FACTION_NAMES[faction].currency} data-amount={formatNumber(currency)}>
          <span class="seat-currency">{inCurrency(faction, currency)}</span>
        </span>
        {facing && !isOwn ? (
          <button
            type="button"
            aria-label={tContext('choose a rival', 'Face {name}', { name: nameAt(view, faction) })}
            aria-pressed={isFaced}
            aria-disabled={facing.locked}
            onClick={() => facing.onFace(faction)}
          >
            {isFaced ? tContext('choose a rival', 'Facing') : tContext('choose a rival', 'Face')}
          </button>
        ) : (
          <span data-played={played}>{played ? tContext('card game', 'Played') : t('Thinking')}</span>
        )}
      </p>
      {tell && (
        <p class="seat-tell" title={seen && explained(seen.name, effectsText(seen))}>
          {tell.raise && <b>{tContext('raise the stakes', 'Raised!')} </b>}
          {seen ? inWords(pushOf(seen), 'shortBy') : directionOf(tell.signs, 'short')}
        </p>
      )}
    </div>
  );
}
