import './match-history.css';
import { FACTION_NAMES, type MatchRecord } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pathTo } from '../api.ts';
import { Emblem } from '../crucible/emblem.tsx';
import { fetchMatches } from '../profiles/store.ts';
import { inPills } from '../ui/pills.tsx';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { ReplayLink } from './replay-link.tsx';
import { Section, type SectionProps } from './section.tsx';

const PLACES = ['1st', '2nd', '3rd', '4th'];

export function MatchHistory({ profile }: SectionProps): JSX.Element {
  const [matches, setMatches] = useState<MatchRecord[] | null>(null);
  const task = useTask();
  useEffect(() => void task.run(() => fetchMatches().then(setMatches)), [profile]);
  return (
    <Section title="Match history" note="Your latest matches in the Crucible">
      <Problem text={task.error} />
      {matches?.length === 0 && (
        <p class="hint no-matches">
          No matches yet. <a href={pathTo('crucible')}>Take a seat</a>
        </p>
      )}
      <ol class="match-history">
        {matches?.map((match) => (
          <Match key={match.id} {...match} />
        ))}
      </ol>
    </Section>
  );
}

function Match({ playedAt, faction, rounds, finished, pills, standings, rating, replay }: MatchRecord): JSX.Element {
  const place = standings.find((standing) => standing.faction === faction)?.place ?? standings.length;
  return (
    <li class={finished && place === 1 ? 'won' : undefined}>
      <div class="match-outcome">
        <Emblem faction={faction} />
        <h3>{finished ? `${PLACES[place - 1]} place` : `Unfinished, after round ${rounds}`}</h3>
        <p class="hint">
          {new Date(playedAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })} · +{inPills(pills)}
          {rating && ` · rating ${rating.change.toLocaleString('en', { signDisplay: 'always' })}`}
          <ReplayLink id={replay} />
        </p>
      </div>
      <ol class="match-standings">
        {standings.map((seat) => (
          <li key={seat.faction} aria-current={seat.faction === faction} title={FACTION_NAMES[seat.faction].name}>
            <Emblem faction={seat.faction} />
            <bdi>{seat.name}</bdi>
            {seat.bot && <small>bot</small>}
            <b>
              {Number(seat.points.toFixed(1))}
              <span class="unseen"> points</span>
            </b>
          </li>
        ))}
      </ol>
    </li>
  );
}
