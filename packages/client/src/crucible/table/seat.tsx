import {
  type CrucibleContent,
  cardCalled,
  FACTION_NAMES,
  type Faction,
  type MatchView,
  pushOf,
  standingsAfter,
  type TableView,
} from '@guncircle/shared';
import type { JSX } from 'preact';
import { directionOf, effectsText, inWords } from '../effect-words.ts';
import { Contender } from './contender.tsx';
import { counted } from './words.ts';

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

const SHORT: Record<string, string> = { libertarian: 'lib', authoritarian: 'auth', elitist: 'elite', populist: 'pop' };

const shortened = (words: string): string => words.replace(/\p{L}+/gu, (word) => SHORT[word] ?? word);

/** One corner of the compass, with all that is known of its player. */
export function Seat({ view, content, match, faction, facing }: SeatProps): JSX.Element {
  const { played, name } = view.seats[faction];
  const points = standingsAfter(match.history).find((standing) => standing.faction === faction)?.points ?? 0;
  const tell = match.tells?.[faction];
  const seen = cardCalled(content, tell?.meme ?? '');
  const isOwn = faction === view.you;
  const isFaced = facing?.target === faction;
  return (
    <div class="compass-seat" data-own={isOwn} data-faced={isFaced}>
      <Contender view={view} faction={faction} />
      <p class="seat-state">
        <b>{counted(points, 'pt')}</b>
        <span class="seat-purse" title={FACTION_NAMES[faction].currency}>
          {match.positions[faction].currency}
          <span class="seat-currency"> {FACTION_NAMES[faction].currency}</span>
        </span>
        {facing && !isOwn ? (
          <button
            type="button"
            aria-label={`Face ${name}`}
            aria-pressed={isFaced}
            aria-disabled={facing.locked}
            onClick={() => facing.onFace(faction)}
          >
            {isFaced ? 'Facing' : 'Face'}
          </button>
        ) : (
          <span data-played={played}>{played ? 'Played' : 'Thinking'}</span>
        )}
      </p>
      {tell && (
        <p class="seat-tell" title={seen && `${seen.name}. ${effectsText(seen)}`}>
          {tell.raise && <b>Raised! </b>}
          {shortened(seen ? inWords(pushOf(seen)) : directionOf(tell.signs))}
        </p>
      )}
    </div>
  );
}
