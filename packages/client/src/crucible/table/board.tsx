import { FACTIONS } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ReadyButton } from './ready-button.tsx';
import { type ResultProps, RoundCaption, RoundReport } from './round-report.tsx';
import { useArrival } from './use-arrival.ts';
import { verdict } from './words.ts';

export function Board(props: ResultProps): JSX.Element {
  const { table, match, round } = props;
  const winners = FACTIONS.filter((faction) => round.outcomes[faction].place === 1);
  return (
    <section class="table-panel table-result" aria-label={t('Result board')}>
      <header>
        <div>
          <h2 ref={useArrival()} tabIndex={-1}>
            {verdict(table.view.value, winners, round.number)}
          </h2>
          <RoundCaption match={match} round={round} />
        </div>
        {table.view.value.you && <ReadyButton table={table} match={match} label={t('Ready')} />}
      </header>
      <RoundReport {...props} view={table.view.value} />
    </section>
  );
}
