import { FACTIONS, type MatchView } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { TableModel } from './table-model.ts';
import { namesAt } from './words.ts';

/** Asks for the next round, or a rematch, and says who else has. */
export function ReadyButton({
  table,
  match,
  label,
}: {
  table: TableModel;
  match: MatchView;
  label: string;
}): JSX.Element {
  const view = table.view.value;
  const ready = view.you ? view.seats[view.you].ready : view.isQueued;
  // Whoever is ready wants to know who is not, and the other way round.
  const others = FACTIONS.filter((faction) => {
    const seat = view.seats[faction];
    return !seat.bot && !seat.away && seat.ready !== ready;
  });
  const news = (names: string): string => {
    if (ready) return t('Waiting for {names}', { names });
    return view.you && match.status === 'RESOLVED'
      ? t('Ready: {names}. Join in, or a bot takes your seat.', { names })
      : t('Ready: {names}', { names });
  };
  const ask = (): void => {
    if (!ready) table.send({ type: 'ready', match: match.number, round: match.round.number });
  };
  return (
    <div class="table-ready">
      <p class="table-hint" role="status">
        {others.length > 0 && news(namesAt(view, others, 'unit'))}
      </p>
      <button type="button" class="primary" aria-disabled={ready} onClick={ask}>
        {label}
      </button>
    </div>
  );
}
