import './match-history.css';
import { FACTION_NAMES, type MatchRecord, seatName } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pathTo } from '../api.ts';
import { Emblem } from '../crucible/emblem.tsx';
import { tenths } from '../crucible/vector-words.ts';
import { rich } from '../language/rich.ts';
import { fetchMatches } from '../profiles/store.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { playedOn, ratingChangeOf } from './match-words.ts';
import { ReplayLink } from './replay-link.tsx';
import { Section, type SectionProps } from './section.tsx';

export function MatchHistory({ profile }: SectionProps): JSX.Element {
  const [matches, setMatches] = useState<MatchRecord[] | null>(null);
  const task = useTask();
  useEffect(() => void task.run(() => fetchMatches().then(setMatches)), [profile]);
  return (
    <Section title={t('Match history')} note={t('Your latest matches in the Crucible')}>
      <Problem text={task.error} />
      {matches?.length === 0 && (
        <p class="hint no-matches">
          {t('No matches yet.')} <a href={pathTo('crucible')}>{t('Take a seat')}</a>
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
        <h3>
          {finished
            ? t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place', { place })
            : t('Unfinished, after round {round}', { round: rounds })}
        </h3>
        <p class="hint">
          {playedOn(playedAt)} · {t('+{pills, plural, one {# Pill} other {# Pills}}', { pills })}
          {rating && ` · ${ratingChangeOf(rating.change)}`}
          <ReplayLink id={replay} />
        </p>
      </div>
      <ol class="match-standings">
        {standings.map((seat) => (
          <li key={seat.faction} aria-current={seat.faction === faction} title={FACTION_NAMES[seat.faction].name}>
            <Emblem faction={seat.faction} />
            <bdi>{seatName(seat.faction, seat)}</bdi>
            {seat.bot && <small>{t('bot')}</small>}
            <b>
              {rich('{points, plural, one {#<unseen> point</unseen>} other {#<unseen> points</unseen>}}', {
                points: tenths(seat.points),
                unseen: (words) => <span class="unseen">{words}</span>,
              })}
            </b>
          </li>
        ))}
      </ol>
    </li>
  );
}
