import type { Frame } from '@guncircle/sdk';
import {
  type EveningRow,
  type MatchResult,
  type MatchStatus,
  MISSION,
  type ResultRow,
  type ScoreRow,
  type Sides,
  teamName,
} from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Report } from '../missions/report.tsx';
import { modeCalled } from '../rooms/modes.ts';
import { type Column, FiguresTable } from './figures-table.tsx';
import { TeamLabel } from './teams.tsx';
import { clockTime, headlineOf } from './words.ts';

const AWARD_WORDS: Record<
  MatchResult['awards'][number]['figure'],
  [title: string, describe: (count: number, unit: string) => string]
> = {
  score: [
    tContext('an award', 'Linchpin'),
    (count, unit) =>
      unit === 'captures'
        ? t('{count, plural, one {# capture} other {# captures}}', { count })
        : t('{count, plural, one {# point} other {# points}}', { count }),
  ],
  streak: [
    tContext('an award', 'Unstoppable'),
    (count) => t('{count, plural, one {# kill} other {# kills}} in one life', { count }),
  ],
  damage: [tContext('an award', 'Heavy hitter'), (damage) => t('{damage} damage', { damage })],
  assists: [
    tContext('an award', 'Right hand'),
    (count) => t('{count, plural, one {# assist} other {# assists}}', { count }),
  ],
  revives: [
    tContext('an award', 'Medic'),
    (count) => t('{count, plural, one {# revive} other {# revives}}', { count }),
  ],
  zombies: [
    tContext('an award', 'Exterminator'),
    (count) => t('{count, plural, one {# zombie} other {# zombies}}', { count }),
  ],
};

const column = <Figure extends string>(
  title: string,
  figure: Figure,
  isExtra?: boolean,
): Column<Record<Figure, number>> => ({
  title,
  read: (row) => row[figure],
  isExtra,
});

/** By a mode's `unit`, which is an id. A replay has it even of a named mode that this server lacks. */
const SCORE_TITLES: Record<string, string> = { captures: t('Captures'), points: t('Points') };

/** A player's score is their kills, unless the mode counts something else. */
function scoreColumns(mode: string, sides: Sides): Column<Omit<ScoreRow, 'id'>>[] {
  if (mode === MISSION)
    return [
      column(t('Objectives'), 'score'),
      column(tContext('times that a player went down', 'Downs'), 'deaths', true),
    ];
  if (sides === 'together')
    return [column(t('Zombies'), 'score'), column(tContext('times that a player went down', 'Downs'), 'deaths')];
  const title = SCORE_TITLES[modeCalled(mode).unit];
  return [...(title ? [column(title, 'score')] : []), column(t('Kills'), 'kills'), column(t('Deaths'), 'deaths')];
}

const noteIn =
  (sides: Sides) =>
  ({ bot, team }: { bot: boolean; team: number }): JSX.Element => (
    <>
      {bot && <small>{t('bot')}</small>}
      {teamName(sides, team) && (
        <small>
          <TeamLabel sides={sides} team={team} isBrief />
        </small>
      )}
    </>
  );

export function Results({ result, ownId, note }: { result: MatchResult; ownId: number; note?: string }): JSX.Element {
  const { mode, sides, scores, rows, awards, seconds, mission, ending } = result;
  const { name, unit } = modeCalled(mode);
  const extras: Column<ResultRow>[] = [
    sides === 'together' || sides === 'squads'
      ? column(t('Revives'), 'revives', sides === 'squads')
      : column(t('Assists'), 'assists', true),
    column(t('Damage'), 'damage', true),
  ];
  return (
    <section class="results" aria-label={t('Results')}>
      <header>
        <h2>{headlineOf(result)}</h2>
        <p>
          {[
            mission?.name ?? name,
            mission &&
              (ending === 'won' ? tContext('outcome of a match', 'Won') : tContext('outcome of a match', 'Lost')),
            clockTime(seconds),
            note,
          ]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </header>
      {mission && <Report report={mission} />}
      {sides === 'teams' && (
        <div class="team-scores">
          {scores.map((score, index) => (
            <span key={index}>
              <TeamLabel sides={sides} team={index + 1} /> {formatNumber(score)}
            </span>
          ))}
        </div>
      )}
      {awards.length > 0 && (
        <ul class="awards" aria-label={t('Awards')}>
          {awards.map(({ figure, row }) => (
            <li key={figure}>
              <b>{AWARD_WORDS[figure][0]}</b>
              <bdi>{rows[row]?.name}</bdi>
              <small>{AWARD_WORDS[figure][1](rows[row]?.[figure] ?? 0, unit)}</small>
            </li>
          ))}
        </ul>
      )}
      <FiguresTable
        label={t('Players')}
        rows={rows}
        columns={[...scoreColumns(mode, sides), ...(mission && rows.every(({ damage }) => damage === 0) ? [] : extras)]}
        placeOf={sides === 'together' ? undefined : ({ place }) => place}
        noteOn={noteIn(sides)}
        isOwn={({ id }) => id === ownId}
      />
    </section>
  );
}

interface ScoreboardProps {
  match: MatchStatus;
  rows: (ScoreRow & Frame['roster']['members'][number])[];
  ownId: number;
  isGrouped?: boolean;
}

/** `rows` come the best first. Where all of them can be seen, they are better grouped by team. */
export function Scoreboard({ match: { mode, sides, scores }, rows, ownId, isGrouped }: ScoreboardProps): JSX.Element {
  const scoreOf = ({ team }: { team: number }): number => scores[team - 1] ?? 0;
  return (
    <FiguresTable
      label={t('Scoreboard')}
      rows={isGrouped ? rows.toSorted((a, b) => scoreOf(b) - scoreOf(a) || a.team - b.team) : rows}
      columns={scoreColumns(mode, sides)}
      noteOn={noteIn(sides)}
      isOwn={({ id }) => id === ownId}
    />
  );
}

const EVENING_COLUMNS: Column<EveningRow>[] = [
  column(t('Points'), 'points'),
  column(t('Wins'), 'wins'),
  column(tContext('how many matches', 'Played'), 'matches', true),
  column(t('Kills'), 'kills'),
  column(t('Deaths'), 'deaths', true),
];

export function EveningStandings({ rows, ownName }: { rows: EveningRow[]; ownName: string }): JSX.Element {
  return (
    <FiguresTable label={t('Standings')} rows={rows} columns={EVENING_COLUMNS} isOwn={({ name }) => name === ownName} />
  );
}
