import { hasObjective, type MapDocument, type MapListing } from '@guncircle/shared';
import { MODE_LISTINGS } from '../modes/modes.ts';

export const listingOf = (id: string, map: MapDocument): MapListing => ({
  id,
  name: map.name ?? '',
  size: Math.round(map.size),
  players: map.players ?? 0,
  modes: MODE_LISTINGS.filter(({ objective }) => hasObjective(map, objective)).map((mode) => mode.id),
});
