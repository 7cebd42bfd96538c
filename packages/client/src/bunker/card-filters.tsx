import { type Card, FACTION_NAMES, FACTIONS, pushOf } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AXES } from '../crucible/vector-words.ts';

type Choice = [label: string, passes: (card: Card) => boolean];

interface Filter {
  name: string;
  /** The first lets every card through. */
  choices: Choice[];
}

const leaning =
  (axis: 0 | 1 | 2, sign: number) =>
  (card: Card): boolean =>
    pushOf(card)[axis] * sign > 0;

const ALL: Choice = [tContext('card filter', 'All'), () => true];

const FILTERS: Filter[] = [
  {
    name: tContext('card filter', 'Type'),
    choices: [
      ALL,
      [tContext('kind of card', 'Memes'), ({ type }) => type === 'meme'],
      [tContext('kind of card', 'Items'), ({ type }) => type === 'item'],
    ],
  },
  {
    name: t('Faction'),
    choices: [
      [tContext('faction', 'Any'), () => true],
      [tContext('faction', 'For all'), ({ faction }) => !faction],
      ...FACTIONS.map((id): Choice => [FACTION_NAMES[id].name, ({ faction }) => faction === id]),
    ],
  },
  {
    name: tContext('card filter', 'Pushes'),
    choices: [
      [tContext('direction', 'Any way'), () => true],
      [AXES[0][0], leaning(0, -1)],
      [AXES[0][1], leaning(0, 1)],
      [AXES[1][1], leaning(1, 1)],
      [AXES[1][0], leaning(1, -1)],
      [AXES[2][0], leaning(2, -1)],
      [AXES[2][1], leaning(2, 1)],
    ],
  },
];

/** The controls, and the cards that they let through. `show` are the choices of the first control, after All. */
export function useCardFilters(cards: Card[], show: Choice[]): [JSX.Element, Card[]] {
  const [chosen, setChosen] = useState<Record<number, number>>({});
  const filters = [{ name: tContext('card filter', 'Show'), choices: [ALL, ...show] }, ...FILTERS];
  const shown = cards.filter((card) => filters.every(({ choices }, index) => choices[chosen[index] ?? 0]?.[1](card)));
  const controls = (
    <div class="card-filters">
      {filters.map(({ name, choices }, index) => (
        <label key={name}>
          <span>{name}</span>
          <select onChange={({ currentTarget }) => setChosen({ ...chosen, [index]: currentTarget.selectedIndex })}>
            {choices.map(([label]) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
      ))}
      <p class="hint" role="status">
        {shown.length === 0
          ? t('No card matches.')
          : t('{shown} of {total, plural, one {# card} other {# cards}}', { shown: shown.length, total: cards.length })}
      </p>
    </div>
  );
  return [controls, shown];
}
