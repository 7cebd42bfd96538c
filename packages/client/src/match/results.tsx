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
import type { JSX } from 'preact';
import { Report } from '../missions/report.tsx';
import { modeCalled } from '../rooms/modes.ts';
import { counted } from '../rooms/words.ts';
import { type Column, FiguresTable } from './figures-table.tsx';
import { TeamLabel } from './teams.tsx';
import { clockTime, headlineOf } from './words.ts';

const AWARD_WORDS: Record<
  MatchResult['awards'][number]['figure'],
  [title: string, describe: (count: number, unit: string) => string]
> = {
  score: ['Linchpin', (count, unit) => counted(count, unit.replace(/s$/, ''))],
  streak: ['Unstoppable', (count) => `${count} kills in one life`],
  damage: ['Heavy hitter', (count) => `${count.toLocaleString('en')} damage`],
  assists: ['Right hand', (count) => counted(count, 'assist')],
  revives: ['Medic', (count) => counted(count, 'revive')],
  zombies: ['Exterminator', (count) => counted(count, 'zombie')],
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

/** A player's score is their kills, unless the mode counts something else. */
function scoreColumns(mode: string, sides: Sides): Column<Omit<ScoreRow, 'id'>>[] {
  if (mode === MISSION) return [column('Objectives', 'score'), column('Downs', 'deaths', true)];
  if (sides === 'together') return [column('Zombies', 'score'), column('Downs', 'deaths')];
  const { unit } = modeCalled(mode);
  const own =
    unit && unit !== 'kills'
      ? [
          column(
            unit.replace(/^./, (letter) => letter.toUpperCase()),
            'score',
          ),
        ]
      : [];
  return [...own, column('Kills', 'kills'), column('Deaths', 'deaths')];
}

const noteIn =
  (sides: Sides) =>
  ({ bot, team }: { bot: boolean; team: number }): JSX.Element => (
    <>
      {bot && <small>bot</small>}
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
      ? column('Revives', 'revives', sides === 'squads')
      : column('Assists', 'assists', true),
    column('Damage', 'damage', true),
  ];
  return (
    <section class="results" aria-label="Results">
      <header>
        <h2>{headlineOf(result)}</h2>
        <p>
          {[mission?.name ?? name, mission && (ending === 'won' ? 'Won' : 'Lost'), clockTime(seconds), note]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </header>
      {mission && <Report report={mission} />}
      {sides === 'teams' && (
        <div class="team-scores">
          {scores.map((score, index) => (
            <span key={index}>
              <TeamLabel sides={sides} team={index + 1} /> {score}
            </span>
          ))}
        </div>
      )}
      {awards.length > 0 && (
        <ul class="awards" aria-label="Awards">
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
        label="Players"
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
      label="Scoreboard"
      rows={isGrouped ? rows.toSorted((a, b) => scoreOf(b) - scoreOf(a) || a.team - b.team) : rows}
      columns={scoreColumns(mode, sides)}
      noteOn={noteIn(sides)}
      isOwn={({ id }) => id === ownId}
    />
  );
}

const EVENING_COLUMNS: Column<EveningRow>[] = [
  column('Points', 'points'),
  column('Wins', 'wins'),
  column('Played', 'matches', true),
  column('Kills', 'kills'),
  column('Deaths', 'deaths', true),
];

export function EveningStandings({ rows, ownName }: { rows: EveningRow[]; ownName: string }): JSX.Element {
  return (
    <FiguresTable label="Standings" rows={rows} columns={EVENING_COLUMNS} isOwn={({ name }) => name === ownName} />
  );
}
