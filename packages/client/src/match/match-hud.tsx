import './match-hud.css';
import { type Marker, type MatchStatus, NO_TEAM, teamName } from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { HudModel } from '../hud/hud-model.ts';
import { rich } from '../language/rich.ts';
import { Bag, MissionClock } from '../missions/objectives.tsx';
import { modeCalled } from '../rooms/modes.ts';
import { TeamLabel } from './teams.tsx';
import { clockTime } from './words.ts';

/** The score and the clock. `team` is the viewer's. */
export function MatchBoard({ match, team }: { match: MatchStatus; team: number }): JSX.Element {
  const { sides, scores, scoreLimit, phase, secondsLeft, isOvertime, isPaused, sidesLeft } = match;
  const hasClock = phase === 'playing' && secondsLeft > 0 && !isPaused;
  const side = teamName(sides, team);
  const facts = [
    scoreLimit > 0
      ? side
        ? t('With {team}, first to {score}', { team: side, score: scoreLimit })
        : t('First to {score}', { score: scoreLimit })
      : side && t('With {team}', { team: side }),
    sidesLeft > 0 &&
      (sides === 'solo'
        ? t('{count, plural, one {# circle} other {# circles}} left', { count: sidesLeft })
        : t('{count, plural, one {# squad} other {# squads}} left', { count: sidesLeft })),
    isOvertime && (sidesLeft > 0 ? t('Overtime') : t('Overtime: the next to lead wins')),
  ].filter(Boolean);
  return (
    <section
      class="match"
      aria-label={sides === 'teams' ? t('Team score') : tContext('a game that is played', 'Match')}
      data-urgent={isOvertime || undefined}
    >
      <div>
        {scores.map((score, index) => (
          <span key={index} class={team === NO_TEAM ? undefined : index + 1 === team ? 'ours' : 'theirs'}>
            <TeamLabel sides={sides} team={index + 1} /> <b>{formatNumber(score)}</b>
          </span>
        ))}
        {hasClock && <b role="timer">{clockTime(secondsLeft)}</b>}
      </div>
      <small>{facts.join(' · ') || modeCalled(match.mode).name}</small>
    </section>
  );
}

export function WaveBoard({ match, hasPeople }: { match: MatchStatus; hasPeople: boolean }): JSX.Element {
  const { wave, phase, secondsLeft, zombiesLeft, scoreLimit, isPaused } = match;
  const clock = secondsLeft > 0 && !isPaused ? ` · ${clockTime(secondsLeft)}` : '';
  return (
    <section class="match" aria-label={tContext('of zombies', 'Wave')} data-urgent={phase === 'breather' || undefined}>
      <div>
        <span>
          {scoreLimit > 0
            ? rich('Wave <b>{wave}</b> of {waves}', { wave, waves: scoreLimit })
            : rich('Wave <b>{wave}</b>', { wave })}
        </span>
      </div>
      <small>
        {phase === 'playing' &&
          t('{count, plural, one {# zombie} other {# zombies}} left', { count: zombiesLeft }) + clock}
        {phase === 'breather' &&
          !isPaused &&
          (hasPeople
            ? tContext('of the next wave', 'Comes in {seconds}', { seconds: secondsLeft })
            : t('Waiting for a player'))}
      </small>
    </section>
  );
}

function flagNote({ team, id, progress }: Marker, hud: HudModel): string {
  const own = hud.isWatcher ? NO_TEAM : hud.team.value;
  if (id === hud.playerId && id > 0) return t('You have their flag: bring it to yours');
  const owner = teamName('teams', team);
  if (id > 0) {
    const name = hud.nameOf({ zombie: false, id });
    if (own === NO_TEAM) return t('{name} has {team}’s flag', { name, team: owner });
    return own === team ? t('{name} has your flag', { name }) : t('{name} has their flag', { name });
  }
  if (progress === 0) return '';
  if (own === NO_TEAM) return t('Dropped: {team}’s flag', { team: owner });
  return own === team ? t('Dropped: your flag') : t('Dropped: their flag');
}

function noteOn(marker: Marker, hud: HudModel): string {
  const { kind, team, progress } = marker;
  if (kind === 'flag') return flagNote(marker, hud);
  if (kind === 'hill')
    return team
      ? t('{team} holds the hill', { team: teamName('teams', team) })
      : progress
        ? t('The hill is contested')
        : t('Nobody holds the hill');
  return kind === 'zone' && hud.isOutsideZone.value ? t('You are outside the zone!') : '';
}

export function MatchHud({ hud }: { hud: HudModel }): JSX.Element | null {
  const match = hud.match.value;
  const { phase, isScored, wave, markers, sidesLeft } = match;
  if (phase === 'lobby') {
    return (
      <button type="button" class="primary to-lobby" onClick={() => hud.act({ type: 'menu' })}>
        {t('Warming up · back to the lobby')}
      </button>
    );
  }
  if (!isScored || phase === 'over' || phase === 'countdown') return null;
  const progress = hud.mission.progress.value;
  if (progress) {
    return (
      <>
        <MissionClock match={match} progress={progress} />
        <Bag hud={hud} progress={progress} />
      </>
    );
  }
  const notes = phase === 'playing' ? markers.map((marker) => noteOn(marker, hud)).filter(Boolean) : [];
  if (sidesLeft === 1 && phase === 'playing') notes.push(t('Waiting for a rival'));
  return (
    <>
      {wave > 0 ? (
        <WaveBoard match={match} hasPeople={hud.members.value.some(({ bot, isGuest }) => !bot || isGuest)} />
      ) : (
        <MatchBoard match={match} team={hud.team.value} />
      )}
      {notes.map((note) => (
        <p key={note} class="objective-note">
          {note}
        </p>
      ))}
      {hud.isNewToRound.value && <p dir="auto">{modeCalled(match.mode).blurb}</p>}
    </>
  );
}

/** What holds play up: a countdown with the mode's goal, or a pause. */
export function MatchBanner({ match, team }: { match: MatchStatus; team: number }): JSX.Element | null {
  const { phase, isPaused, secondsLeft, sides, friendlyFire } = match;
  if (!isPaused && phase !== 'countdown') return null;
  const { name, blurb } = modeCalled(match.mode);
  const label = <TeamLabel sides={sides} team={team} />;
  return (
    <section class="match-banner" aria-label={isPaused ? t('Paused') : t('Countdown')}>
      <h2>{isPaused ? (secondsLeft > 0 ? t('Get ready') : t('Paused')) : name}</h2>
      <p dir="auto">{isPaused && secondsLeft === 0 ? t('The room’s owner has paused the match.') : blurb}</p>
      {!isPaused && teamName(sides, team) && (
        <p>
          {friendlyFire
            ? rich('You are with {team}. Friendly fire is on.', { team: label })
            : rich('You are with {team}', { team: label })}
        </p>
      )}
      {secondsLeft > 0 && <b role="timer">{secondsLeft}</b>}
    </section>
  );
}
