import './summary.css';
import { standingsAfter } from '@guncircle/shared';
import type { JSX } from 'preact';
import { pathTo } from '../../api.ts';
import { Contender } from './contender.tsx';
import { OptionsForm } from './options-form.tsx';
import { PastRounds } from './past-rounds.tsx';
import { ReadyButton } from './ready-button.tsx';
import type { ResultProps } from './round-report.tsx';
import { tint } from './tint.ts';
import { useArrival } from './use-arrival.ts';
import { counted, ordinal, verdict } from './words.ts';

export function Summary(props: Omit<ResultProps, 'round'>): JSX.Element {
  const { table, match } = props;
  const view = table.view.value;
  const standings = standingsAfter(match.history);
  const winners = standings.filter(({ place }) => place === 1).map(({ faction }) => faction);
  const pills = view.you && match.pillRounds[view.you].length;
  return (
    <>
      <section class="table-panel table-result" aria-label="Match summary">
        <header>
          <div>
            <h2 ref={useArrival()} tabIndex={-1}>
              {verdict(view, winners, 'the match')}
            </h2>
            <p class="table-hint">
              {pills === 0 && 'Win a round to earn a Pill.'}
              {!!pills && `You earned ${counted(pills, 'Pill')} to spend in the Bunker.`}
              {match.ratingChange !== null && (
                <>
                  {' '}
                  Rating {match.ratingChange.toLocaleString('en', { signDisplay: 'always' })}.{' '}
                  <a href={`${pathTo('bunker')}?tab=matches`}>See the board</a>
                </>
              )}
            </p>
          </div>
          {view.kind === 'lesson' ? (
            <a class="way-out" href={pathTo('crucible')}>
              Play a whole match
            </a>
          ) : (
            !table.closed.value && (
              <ReadyButton table={table} match={match} label={view.you ? 'Rematch' : 'Play next'} />
            )
          )}
        </header>
        <ol class="summary-standings" aria-label="Standings">
          {standings.map(({ faction, place, points, distance }) => (
            <li key={faction} style={tint(faction)} data-first={place === 1}>
              <b class="summary-place">{ordinal(place)}</b>
              <Contender view={view} faction={faction} />
              <ol class="summary-rounds" aria-label="Points by round">
                {match.history.map(({ number, outcomes }) => (
                  <li key={number} title={`Round ${number}`} data-won={outcomes[faction].place === 1}>
                    {outcomes[faction].points}
                  </li>
                ))}
              </ol>
              <p class="summary-distance table-hint">Total distance {distance.toFixed(2)}</p>
              <b class="summary-points">{counted(points, 'pt')}</b>
            </li>
          ))}
        </ol>
        {view.kind === 'private' && <OptionsForm table={table} content={props.content} />}
      </section>
      <PastRounds view={view} content={props.content} match={match} rounds={table.pastRounds} />
    </>
  );
}
