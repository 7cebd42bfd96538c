import type { Faction, MatchView, TableView } from '@guncircle/shared';

/** The parts of a match and of a table that a round's result is shown with. A replay has them too. */
export type ShownMatch = Pick<MatchView, 'history' | 'autoPlays' | 'pillRounds'>;

export interface ShownTable extends Pick<TableView, 'you' | 'draft'> {
  seats: Record<Faction, { name: string; bot: boolean; away: boolean }>;
  match: ShownMatch | null;
}
