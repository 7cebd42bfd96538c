import './match-hud.css';
import { type MatchStatus, NO_TEAM, TEAM_NAMES } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { HudModel } from '../hud/hud-model.ts';
import { counted } from './words.ts';

type Board = (props: MatchStatus & { team: number; hasPeople: boolean }) => JSX.Element;

const TeamScore: Board = ({ scores, scoreLimit, winner, phase, secondsLeft, team }) => (
  <section class="match" aria-label="Team score" data-phase={phase}>
    <div>
      {TEAM_NAMES.map((name, side) => (
        <span key={name} class={side + 1 === team ? 'ours' : 'theirs'}>
          {side + 1 === team && <span class="ally-mark" />} {name} <b>{scores[side]}</b>
        </span>
      ))}
    </div>
    <small>
      {phase === 'over'
        ? `${winner === NO_TEAM ? 'A draw.' : `${TEAM_NAMES[winner - 1]} wins!`} Next round in ${secondsLeft}`
        : `${team > 0 ? `With ${TEAM_NAMES[team - 1]}, first` : 'First'} to ${scoreLimit}`}
    </small>
  </section>
);

const WaveCount: Board = ({ wave, phase, secondsLeft, zombiesLeft, hasPeople }) => (
  <section class="match" aria-label="Wave" data-phase={phase}>
    <div>
      <span>
        Wave <b>{wave}</b>
      </span>
    </div>
    <small>
      {phase === 'playing' && `${counted(zombiesLeft, 'zombie')} left`}
      {phase === 'breather' && (hasPeople ? `Comes in ${secondsLeft}` : 'Waiting for a player')}
      {phase === 'over' && `Overrun! Starting again in ${secondsLeft}`}
    </small>
  </section>
);

export function MatchHud({ hud }: { hud: HudModel }): JSX.Element | null {
  const match = hud.match.value;
  const ModeBoard = match.scores.length > 0 ? TeamScore : match.wave > 0 && WaveCount;
  return ModeBoard ? (
    <ModeBoard {...match} team={hud.team.value} hasPeople={hud.members.value.some(({ bot }) => !bot)} />
  ) : null;
}
