import './arena-history.css';
import { type ArenaRecord, CRUCIBLE_ROOM, type RatedPlayer } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FiguresTable } from '../match/figures-table.tsx';
import { clockTime } from '../match/words.ts';
import { fetchArenaMatches, fetchRatings } from '../profiles/store.ts';
import { modeCalled, modes } from '../rooms/modes.ts';
import { counted } from '../rooms/words.ts';
import { Chips } from '../ui/chips.tsx';
import { Problem } from '../ui/problem.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { useTask } from '../ui/use-task.ts';
import { ReplayLink } from './replay-link.tsx';
import { Section, type SectionProps } from './section.tsx';

const OUTCOMES = { won: 'Won', draw: 'Drawn', lost: 'Lost' };

function outcomeOf({ sides, outcome, place, of, scores, team, mission }: ArenaRecord): string {
  if (mission) return `${OUTCOMES[outcome]}: ${mission.ending}`;
  if (sides === 'together') return counted(scores[0] ?? 0, 'wave');
  if (sides !== 'teams') return outcome === 'lost' ? `Place ${place} of ${of}` : OUTCOMES[outcome];
  return `${OUTCOMES[outcome]} ${[scores[team - 1], ...scores.filter((_, index) => index !== team - 1)].join(' – ')}`;
}

export function ArenaHistory({ profile }: SectionProps): JSX.Element {
  const [matches, setMatches] = useState<ArenaRecord[] | null>(null);
  const task = useTask();
  useEffect(() => void task.run(() => fetchArenaMatches().then(setMatches)), [profile]);
  return (
    <Section title="Arena matches" note="Your latest 100" half>
      <Problem text={task.error} />
      {matches?.length === 0 && <p class="hint">None yet. Create a private room, and play one with friends or bots.</p>}
      <ol class="arena-history" aria-label="Arena matches" tabIndex={matches?.length ? 0 : undefined}>
        {matches?.map((match) => (
          <li key={match.id} class={match.outcome}>
            <b>{outcomeOf(match)}</b> <span>{match.mission?.name ?? modeCalled(match.mode).name}</span>
            <small>
              {new Date(match.playedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })} ·{' '}
              {match.mission
                ? clockTime(match.seconds)
                : `${counted(match.kills, 'kill')}, ${counted(match.deaths, 'death')}`}
              {match.ratingChange !== null &&
                ` · rating ${match.ratingChange.toLocaleString('en', { signDisplay: 'always' })}`}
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
    <Section title="Skill ratings" note="From public matches between people" half>
      <div class="ratings">
        <Chips
          legend="Mode"
          names={Object.fromEntries([...rated.map(({ id, name }) => [id, name]), [CRUCIBLE_ROOM, 'The Crucible']])}
          value={mode}
          onChange={setPicked}
        />
        <Problem text={task.error ?? error ?? null} />
        <p class="hint">
          {rating === undefined ? 'You have no rating in this mode yet.' : `Your rating is ${rating}.`}
        </p>
        {board && board.length > 0 && (
          <FiguresTable
            label="Ratings"
            rows={board}
            columns={[
              { title: 'Rating', read: (row) => row.rating },
              { title: 'Matches', read: (row) => row.matches },
            ]}
            isOwn={({ id }) => id === profile.id}
          />
        )}
      </div>
    </Section>
  );
}
