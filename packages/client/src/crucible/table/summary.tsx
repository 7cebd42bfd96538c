import './summary.css';
import { standingsAfter } from '@guncircle/shared';
import { formatFixed, formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { pathTo } from '../../api.ts';
import { Contender } from './contender.tsx';
import { OptionsForm } from './options-form.tsx';
import { PastRounds } from './past-rounds.tsx';
import { ReadyButton } from './ready-button.tsx';
import type { ResultProps } from './round-report.tsx';
import { tint } from './tint.ts';
import { useArrival } from './use-arrival.ts';
import { inPoints, ordinal, verdict } from './words.ts';

export function Summary(props: Omit<ResultProps, 'round'>): JSX.Element {
  const { table, match } = props;
  const view = table.view.value;
  const standings = standingsAfter(match.history);
  const winners = standings.filter(({ place }) => place === 1).map(({ faction }) => faction);
  const pills = view.you && match.pillRounds[view.you].length;
  return (
    <>
      <section class="table-panel table-result" aria-label={t('Match summary')}>
        <header>
          <div>
            <h2 ref={useArrival()} tabIndex={-1}>
              {verdict(view, winners)}
            </h2>
            <p class="table-hint">
              {pills === 0 && t('Win a round to earn a Pill.')}
              {!!pills &&
                t('You earned {pills, plural, one {# Pill} other {# Pills}} to spend in the Bunker.', { pills })}
              {match.ratingChange !== null && (
                <>
                  {' '}
                  {t('Rating {change}.', { change: formatNumber(match.ratingChange, { signDisplay: 'always' }) })}{' '}
                  <a href={`${pathTo('bunker')}?tab=matches`}>{t('See the board')}</a>
                </>
              )}
            </p>
          </div>
          {view.kind === 'lesson' ? (
            <a class="way-out" href={pathTo('crucible')}>
              {t('Play a whole match')}
            </a>
          ) : (
            !table.closed.value && (
              <ReadyButton table={table} match={match} label={view.you ? t('Rematch') : t('Play next')} />
            )
          )}
        </header>
        <ol class="summary-standings" aria-label={t('Standings')}>
          {standings.map(({ faction, place, points, distance }) => (
            <li key={faction} style={tint(faction)} data-first={place === 1}>
              <b class="summary-place">{ordinal(place)}</b>
              <Contender view={view} faction={faction} />
              <ol class="summary-rounds" aria-label={t('Points by round')}>
                {match.history.map(({ number, outcomes }) => (
                  <li
                    key={number}
                    title={tContext('card game', 'Round {number}', { number })}
                    data-won={outcomes[faction].place === 1}
                  >
                    <bdi dir="ltr">{formatNumber(outcomes[faction].points)}</bdi>
                  </li>
                ))}
              </ol>
              <p class="summary-distance table-hint">
                {t('Total distance {distance}', { distance: formatFixed(distance, 2) })}
              </p>
              <b class="summary-points">{inPoints(points)}</b>
            </li>
          ))}
        </ol>
        {view.kind === 'private' && <OptionsForm table={table} content={props.content} />}
      </section>
      <PastRounds view={view} content={props.content} match={match} rounds={table.pastRounds} />
    </>
  );
}
