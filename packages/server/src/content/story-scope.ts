import { MEDKIT, type Mission } from '@guncircle/shared';
import { cardsOf } from './check-crucible.ts';
import { isGoods } from './cross-check.ts';
import type { Tables } from './tables.ts';

/** Gives why a story may not name an id, if it may not. */
type IdFault = (id: string) => string | null;

/** What a story can name, at an outpost or in one mission. */
export interface StoryScope {
  isMission: boolean;
  item: IdFault;
  price: IdFault;
  door: IdFault;
  objective: IdFault;
  ending: IdFault;
}

const onlyInMissions = (): string => 'this means something only in a mission';

export function outpostScope(tables: Tables): StoryScope {
  const item: IdFault = (id) => (isGoods(tables, id) ? null : `there is no item, skin or card "${id}"`);
  return {
    isMission: false,
    item,
    price(id) {
      if (cardsOf(tables).some((card) => card.id === id)) return 'a card cannot be taken';
      return tables.skins.rows.some((skin) => skin.id === id) ? 'a skin cannot be taken' : item(id);
    },
    door: (id) => (tables.npcs.has(id, 'door', 'id') ? null : `there is no door "${id}" in npcs.json`),
    objective: onlyInMissions,
    ending: onlyInMissions,
  };
}

export function missionScope({
  items,
  doors,
  objectives,
  endings,
}: Pick<Mission, 'items' | 'doors' | 'objectives' | 'endings'>): StoryScope {
  const among =
    (rows: { id: string }[], what: string): IdFault =>
    (id) =>
      rows.some((row) => row.id === id) ? null : `the mission has no ${what} "${id}"`;
  const item = among([...items, { id: MEDKIT }], 'item');
  return {
    isMission: true,
    item,
    price: item,
    door: among(doors, 'door'),
    objective: among(objectives, 'objective'),
    ending: among(endings, 'ending'),
  };
}
