import { site } from '../site/site.ts';
import './arena-history.css';
import { type ArenaRecord, CRUCIBLE_ROOM, type RatedPlayer } from '@guncircle/shared';
import { formatNumber, t, tContent, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FiguresTable } from '../match/figures-table.tsx';
import { clockTime } from '../match/words.ts';
import { fetchArenaMatches, fetchRatings } from '../profiles/store.ts';
import { modeCalled, modes } from '../rooms/modes.ts';
import { Chips } from '../ui/chips.tsx';
import { Problem } from '../ui/problem.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { useTask } from '../ui/use-task.ts';
import { playedOn, ratingChangeOf } from './match-words.ts';
import { ReplayLink } from './replay-link.tsx';
import { Section, type SectionProps } from './section.tsx';

const OUTCOMES = {
  won: tContext('outcome of a match', 'Won'),
  draw: tContext('outcome of a match', 'Drawn'),
  lost: tContext('outcome of a match', 'Lost'),
};

function outcomeOf({ sides, outcome, place, of, scores, team, mission }: ArenaRecord): string {
  if (mission) {
    const ending = tContent(mission.ending);
    return {
      won: t('Won: {ending}', { ending }),
      draw: t('Drawn: {ending}', { ending }),
      lost: t('Lost: {ending}', { ending }),
    }[outcome];
  }
  if (sides === 'together') return t('{count, plural, one {# wave} other {# waves}}', { count: scores[0] ?? 0 });
  if (sides !== 'teams')
    return outcome === 'lost' ? tContext('rank', 'Place {place} of {of}', { place, of }) : OUTCOMES[outcome];
  const ownFirst = [scores[team - 1] ?? 0, ...scores.filter((_, index) => index !== team - 1)];
  const score = ownFirst.map((each) => formatNumber(each)).join(' – ');
  return { won: t('Won {score}', { score }), draw: t('Drawn {score}', { score }), lost: t('Lost {score}', { score }) }[
    outcome
  ];
}

export function ArenaHistory({ profile }: SectionProps): JSX.Element {
  const [matches, setMatches] = useState<ArenaRecord[] | null>(null);
  const task = useTask();
  useEffect(() => void task.run(() => fetchArenaMatches().then(setMatches)), [profile]);
  return (
    <Section title={t('Arena matches')} note={t('Your latest 100')} half>
      <Problem text={task.error} />
      {matches?.length === 0 && (
        <p class="hint">{t('None yet. Create a private room, and play one with friends or bots.')}</p>
      )}
      <ol class="arena-history" aria-label={t('Arena matches')} tabIndex={matches?.length ? 0 : undefined}>
        {matches?.map((match) => (
          <li key={match.id} class={match.outcome}>
            <b>{outcomeOf(match)}</b>{' '}
            <span>{match.mission ? tContent(match.mission.name) : modeCalled(match.mode).name}</span>
            <small>
              {playedOn(match.playedAt)} ·{' '}
              {match.mission
                ? clockTime(match.seconds)
                : t('{kills, plural, one {# kill} other {# kills}}, {deaths, plural, one {# death} other {# deaths}}', {
                    kills: match.kills,
                    deaths: match.deaths,
                  })}
              {match.ratingChange !== null && ` · ${ratingChangeOf(match.ratingChange)}`}
              <ReplayLink id={match.replay} />
            </small>
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function Ratings({ profile }: SectionProps): JSX.Element {
  const [own, setOwn] = useState<Awaited<ReturnType<typeof fetchRatings>>>([]);
  const [picked, setPicked] = useState<string | null>(null);
  const task = useTask();
  useEffect(() => void task.run(() => fetchRatings().then(setOwn)), [profile]);
  // A public free-for-all never ends, and a Horde has no rival.
  const rated = modes().filter(({ sides }) => sides === 'teams' || sides === 'squads');
  const mode = picked ?? own[0]?.mode ?? 'teams';
  const { value: board, error } = useFetched<RatedPlayer[]>(`leaderboard/${mode}`, own);
  const rating = own.find((row) => row.mode === mode)?.rating;
  return (
    <Section title={t('Skill ratings')} note={t('From public matches between people')} half>
      <div class="ratings">
        <Chips
          legend={t('Mode')}
          names={Object.fromEntries([
            ...rated.map(({ id, name }) => [id, name]),
            ...(site.hasCrucible ? [[CRUCIBLE_ROOM, t('The Crucible')]] : []),
          ])}
          value={mode}
          onChange={setPicked}
        />
        <Problem text={task.error ?? error ?? null} />
        <p class="hint">
          {rating === undefined ? t('You have no rating in this mode yet.') : t('Your rating is {rating}.', { rating })}
        </p>
        {board && board.length > 0 && (
          <FiguresTable
            label={t('Ratings')}
            rows={board}
            columns={[
              { title: t('Rating'), read: (row) => row.rating },
              { title: t('Matches'), read: (row) => row.matches },
            ]}
            isOwn={({ id }) => id === profile.id}
          />
        )}
      </div>
    </Section>
  );
}
