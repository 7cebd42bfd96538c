import './match-hud.css';
import { type Marker, type MatchStatus, NO_TEAM, teamName } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { HudModel } from '../hud/hud-model.ts';
import { Bag, MissionClock } from '../missions/objectives.tsx';
import { modeCalled } from '../rooms/modes.ts';
import { counted } from '../rooms/words.ts';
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
        ? `With ${side}, first to ${scoreLimit}`
        : `First to ${scoreLimit}`
      : side && `With ${side}`,
    sidesLeft > 0 && `${counted(sidesLeft, sides === 'solo' ? 'circle' : 'squad')} left`,
    isOvertime && (sidesLeft > 0 ? 'Overtime' : 'Overtime: the next to lead wins'),
  ].filter(Boolean);
  return (
    <section
      class="match"
      aria-label={sides === 'teams' ? 'Team score' : 'Match'}
      data-urgent={isOvertime || undefined}
    >
      <div>
        {scores.map((score, index) => (
          <span key={index} class={team === NO_TEAM ? undefined : index + 1 === team ? 'ours' : 'theirs'}>
            <TeamLabel sides={sides} team={index + 1} /> <b>{score}</b>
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
    <section class="match" aria-label="Wave" data-urgent={phase === 'breather' || undefined}>
      <div>
        <span>
          Wave <b>{wave}</b> {scoreLimit > 0 && `of ${scoreLimit}`}
        </span>
      </div>
      <small>
        {phase === 'playing' && `${counted(zombiesLeft, 'zombie')} left${clock}`}
        {phase === 'breather' && !isPaused && (hasPeople ? `Comes in ${secondsLeft}` : 'Waiting for a player')}
      </small>
    </section>
  );
}

function flagNote({ team, id, progress }: Marker, hud: HudModel): string {
  const own = hud.isWatcher ? NO_TEAM : hud.team.value;
  const flag = own === NO_TEAM ? `${teamName('teams', team)}’s flag` : own === team ? 'your flag' : 'their flag';
  if (id === hud.playerId && id > 0) return 'You have their flag: bring it to yours';
  if (id > 0) return `\u2068${hud.nameOf({ zombie: false, id })}\u2069 has ${flag}`;
  return progress > 0 ? `Dropped: ${flag}` : '';
}

function noteOn(marker: Marker, hud: HudModel): string {
  const { kind, team, progress } = marker;
  if (kind === 'flag') return flagNote(marker, hud);
  if (kind === 'hill')
    return team
      ? `${teamName('teams', team)} holds the hill`
      : progress
        ? 'The hill is contested'
        : 'Nobody holds the hill';
  return kind === 'zone' && hud.isOutsideZone.value ? 'You are outside the zone!' : '';
}

export function MatchHud({ hud }: { hud: HudModel }): JSX.Element | null {
  const match = hud.match.value;
  const { phase, isScored, wave, markers, sidesLeft } = match;
  if (phase === 'lobby') {
    return (
      <button type="button" class="primary to-lobby" onClick={() => hud.act({ type: 'menu' })}>
        Warming up · back to the lobby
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
  if (sidesLeft === 1 && phase === 'playing') notes.push('Waiting for a rival');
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
      {hud.isNewToRound.value && <p>{modeCalled(match.mode).blurb}</p>}
    </>
  );
}

/** What holds play up: a countdown with the mode's goal, or a pause. */
export function MatchBanner({ match, team }: { match: MatchStatus; team: number }): JSX.Element | null {
  const { phase, isPaused, secondsLeft, sides, friendlyFire } = match;
  if (!isPaused && phase !== 'countdown') return null;
  const { name, blurb } = modeCalled(match.mode);
  return (
    <section class="match-banner" aria-label={isPaused ? 'Paused' : 'Countdown'}>
      <h2>{isPaused ? (secondsLeft > 0 ? 'Get ready' : 'Paused') : name}</h2>
      <p>{isPaused && secondsLeft === 0 ? 'The room’s owner has paused the match.' : blurb}</p>
      {!isPaused && teamName(sides, team) && (
        <p>
          You are with <TeamLabel sides={sides} team={team} />
          {friendlyFire && '. Friendly fire is on.'}
        </p>
      )}
      {secondsLeft > 0 && <b role="timer">{secondsLeft}</b>}
    </section>
  );
}
