import './round-report.css';
import {
  type CrucibleContent,
  cardCalled,
  cardsIn,
  FACTIONS,
  type MatchView,
  magnitude,
  type RoundResult,
  standingsAfter,
} from '@guncircle/shared';
import { formatFixed, formatList, formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { DEFENSE, IMPACT, inPercent } from '../terms.ts';
import { Acts } from './acts.tsx';
import { AutoPlayNote } from './auto-play-note.tsx';
import { Contender } from './contender.tsx';
import { Plot } from './plot.tsx';
import type { ShownMatch, ShownTable } from './shown.ts';
import { Stack } from './stack.tsx';
import { Sum } from './sum.tsx';
import type { TableModel } from './table-model.ts';
import { FINISHED } from './timeline.ts';
import { tint } from './tint.ts';
import { headlineOf, leaning, nameAt, ordinal } from './words.ts';

export interface ResultProps {
  table: TableModel;
  content: CrucibleContent;
  match: MatchView;
  round: RoundResult;
}

interface ReportProps extends Pick<ResultProps, 'content' | 'round'> {
  view: ShownTable;
  match: ShownMatch;
}

export function RoundCaption({ match, round }: Pick<ReportProps, 'match' | 'round'>): JSX.Element {
  return (
    <div>
      <p class="table-hint">
        {t('“{headline}”', { headline: headlineOf(round.halves) })} {leaning(round)}
      </p>
      <AutoPlayNote match={match} round={round.number} />
    </div>
  );
}

function winnings(points: number, hasPill = false): string {
  const score =
    points < 0
      ? tContext('short for points', '−{points, plural, one {# pt} other {# pts}}', { points: -points })
      : tContext('short for points', '+{points, plural, one {# pt} other {# pts}}', { points });
  return formatList(hasPill ? [score, t('+1 Pill')] : [score], 'unit');
}

/** What everyone played and where it took them, best first. */
export function RoundReport({ view, content, match, round }: ReportProps): JSX.Element {
  const standings = standingsAfter(match.history.slice(0, round.number));
  const ranked = [...FACTIONS].sort((a, b) => round.outcomes[a].place - round.outcomes[b].place);
  return (
    <div class="round-report">
      <ol class="report-plays" aria-label={tContext('card game', 'Plays')}>
        {ranked.map((faction) => {
          const { place, points, distance, play, push, defense } = round.outcomes[faction];
          const cards = cardsIn(play)
            .map((id) => cardCalled(content, id)?.name)
            .join(' + ');
          return (
            <li key={faction} style={tint(faction)} data-first={place === 1}>
              <p class="report-place">
                <b>{ordinal(place)}</b> {winnings(points, view.match?.pillRounds[faction].includes(round.number))}
              </p>
              <Contender view={view} faction={faction} />
              <div class="report-stack" aria-hidden="true">
                <Stack content={content} play={play} />
              </div>
              <p class="report-cards">
                {play.target === view.you
                  ? t('{cards}, facing you', { cards })
                  : t('{cards}, facing {rival}', { cards, rival: nameAt(view, play.target) })}
              </p>
              <dl>
                <dt>{t('Distance')}</dt>
                <dd>{formatFixed(distance, 2)}</dd>
                <dt>{IMPACT.name}</dt>
                <dd>{formatFixed(magnitude(push), 1)}</dd>
                <dt>{DEFENSE.name}</dt>
                <dd>{inPercent(defense)}</dd>
                <dt>{t('Points so far')}</dt>
                <dd>{formatNumber(standings.find((standing) => standing.faction === faction)?.points ?? 0)}</dd>
              </dl>
            </li>
          );
        })}
      </ol>
      <div class="report-plot">
        <Plot view={view} round={round} steps={FINISHED} />
        <Sum round={round} faction={view.you} steps={FINISHED} />
      </div>
      <Acts view={view} content={content} round={round} progress={1} />
    </div>
  );
}
