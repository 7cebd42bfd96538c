import { type Faction, type Force, type Halves, minus, type RoundResult, seatName } from '@guncircle/shared';
import { formatList, isolate, t, tContent, tContext } from '@guncircle/shared/words';
import { inWords } from '../vector-words.ts';
import type { ShownTable } from './shown.ts';

export const ordinal = (place: number): string =>
  t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });

export const inPoints = (points: number): string =>
  tContext('short for points', '{points, plural, one {# pt} other {# pts}}', { points });

export const headlineOf = ({ who, does }: Halves): string =>
  tContext('headline: a subject, and what it does', '{who} {does}', { who: tContent(who), does: tContent(does) });

/** Empty for no force. */
export function forceInWords({ push, defense }: Force): string {
  const parts = [inWords(push), defense > 0 ? t('{defense}% defense', { defense }) : ''];
  return formatList(parts.filter(Boolean), 'unit');
}

/** Tells the headline from the rest of the Stub, so that a player learns to read both. */
export function leaning({ lean, stub }: RoundResult): string {
  const [words, luck] = [inWords(lean), inWords(minus(stub, lean))];
  return [
    words ? t('The words lean {push}.', { push: words }) : t('The words lean nowhere.'),
    luck ? t('Mood and luck added {push}.', { push: luck }) : t('Mood and luck added nothing.'),
  ].join(' ');
}

export const nameAt = ({ seats }: ShownTable, faction: Faction): string => seatName(faction, seats[faction]);

/** For beside a figure, and never inside a sentence. */
export const labelAt = (view: ShownTable, faction: Faction): string =>
  faction === view.you ? t('You') : nameAt(view, faction);

export const namesAt = (view: ShownTable, factions: Faction[], type?: Intl.ListFormatType): string =>
  formatList(
    factions.map((faction) => isolate(nameAt(view, faction))),
    type,
  );

/** Says who won a round, or without one the match. */
export function verdict(view: ShownTable, winners: Faction[], round?: number): string {
  const others = winners.filter((faction) => faction !== view.you);
  const names = namesAt(view, others);
  if (others.length === 0) return round ? t('You win round {round}', { round }) : t('You win the match');
  if (others.length < winners.length)
    return round
      ? t('You share round {round} with {names}', { round, names })
      : t('You share the match with {names}', { names });
  if (others.length > 1)
    return round ? t('{names} share round {round}', { names, round }) : t('{names} share the match', { names });
  return round ? t('{name} wins round {round}', { name: names, round }) : t('{name} wins the match', { name: names });
}
