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
import type { JSX } from 'preact';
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
import { counted, leaning, ordinal } from './words.ts';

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
        “{round.headline}” {leaning(round)}
      </p>
      <AutoPlayNote match={match} round={round.number} />
    </div>
  );
}

/** What everyone played and where it took them, best first. */
export function RoundReport({ view, content, match, round }: ReportProps): JSX.Element {
  const standings = standingsAfter(match.history.slice(0, round.number));
  const ranked = [...FACTIONS].sort((a, b) => round.outcomes[a].place - round.outcomes[b].place);
  return (
    <div class="round-report">
      <ol class="report-plays" aria-label="Plays">
        {ranked.map((faction) => {
          const { place, points, distance, play, push, defense } = round.outcomes[faction];
          return (
            <li key={faction} style={tint(faction)} data-first={place === 1}>
              <p class="report-place">
                <b>{ordinal(place)}</b> {points < 0 ? '−' : '+'}
                {counted(Math.abs(points), 'pt')}
                {view.match?.pillRounds[faction].includes(round.number) && ', +1 Pill'}
              </p>
              <Contender view={view} faction={faction} />
              <div class="report-stack" aria-hidden="true">
                <Stack content={content} play={play} />
              </div>
              <p class="report-cards">
                {cardsIn(play)
                  .map((id) => cardCalled(content, id)?.name)
                  .join(' + ')}
                , facing <bdi>{play.target === view.you ? 'you' : view.seats[play.target].name}</bdi>
              </p>
              <dl>
                <dt>Distance</dt>
                <dd>{distance.toFixed(2)}</dd>
                <dt>Vector Impact</dt>
                <dd>{magnitude(push).toFixed(1)}</dd>
                <dt>Coordinate Defense</dt>
                <dd>{defense}%</dd>
                <dt>Points so far</dt>
                <dd>{standings.find((standing) => standing.faction === faction)?.points}</dd>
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
