import { type Card, FACTION_NAMES, FACTIONS, pushOf } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** By label. The first lets every card through. */
export type Filter = Record<string, (card: Card) => boolean>;

const leaning =
  (axis: 0 | 1 | 2, sign: number) =>
  (card: Card): boolean =>
    pushOf(card)[axis] * sign > 0;

const FILTERS: Record<string, Filter> = {
  Type: { All: () => true, Memes: ({ type }) => type === 'meme', Items: ({ type }) => type === 'item' },
  Faction: {
    Any: () => true,
    'For all': ({ faction }) => !faction,
    ...Object.fromEntries(FACTIONS.map((id) => [FACTION_NAMES[id].name, ({ faction }: Card) => faction === id])),
  },
  Pushes: {
    'Any way': () => true,
    Left: leaning(0, -1),
    Right: leaning(0, 1),
    Authoritarian: leaning(1, 1),
    Libertarian: leaning(1, -1),
    Elitist: leaning(2, -1),
    Populist: leaning(2, 1),
  },
};

/** The controls, and the cards that they let through. */
export function useCardFilters(cards: Card[], more?: Record<string, Filter>): [JSX.Element, Card[]] {
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const filters = Object.entries({ ...more, ...FILTERS });
  const shown = cards.filter((card) => filters.every(([name, filter]) => filter[chosen[name] ?? '']?.(card) ?? true));
  const controls = (
    <div class="card-filters">
      {filters.map(([name, filter]) => (
        <label key={name}>
          <span>{name}</span>
          <select onChange={({ currentTarget }) => setChosen({ ...chosen, [name]: currentTarget.value })}>
            {Object.keys(filter).map((label) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
      ))}
      <p class="hint" role="status">
        {shown.length === 0 ? 'No card matches.' : `${shown.length} of ${cards.length} cards`}
      </p>
    </div>
  );
  return [controls, shown];
}
