import './objectives.css';
import { type MatchStatus, type MissionProgress, type ObjectiveProgress, TICK_RATE } from '@guncircle/shared';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import type { HudModel } from '../hud/hud-model.ts';
import { useWholeRows } from '../hud/use-whole-rows.ts';
import { clockTime } from '../match/words.ts';
import { counted } from '../rooms/words.ts';
import { keepFocus } from '../ui/keep-focus.ts';

/** `second` is the world's clock. */
function Objective({
  objective: { text, done, optional, count, goal, endsAt },
  second,
}: {
  objective: ObjectiveProgress;
  second: number;
}): JSX.Element {
  return (
    <li class={done ? 'objective done' : optional ? 'objective optional' : 'objective'}>
      <span role="img" aria-label={done ? 'Done' : optional ? 'Optional' : 'To do'}>
        {done ? '✓' : optional ? '?' : '!'}
      </span>
      <bdi>{text}</bdi>
      {goal > 0 && <b>{`${count}/${goal}`}</b>}
      {endsAt > 0 && <b>{clockTime(Math.max(0, Math.floor(endsAt / TICK_RATE) - second))}</b>}
    </li>
  );
}

const toDoIn = ({ objectives }: MissionProgress): ObjectiveProgress[] =>
  objectives.filter(({ done }) => !done).sort((a, b) => Number(a.optional) - Number(b.optional));

export const bagWords = ({ name, count }: MissionProgress['bag'][number]): string =>
  count > 1 ? `${name} ×${count}` : name;

/** All of them: what is to do, and then what has been done, the latest first. */
export function ObjectiveList({ progress, second }: { progress: MissionProgress; second: number }): JSX.Element {
  return (
    <ul class="objectives" aria-label="Objectives">
      {[...toDoIn(progress), ...progress.objectives.filter(({ done }) => done).reverse()].map((objective) => (
        <Objective key={objective.id} objective={objective} second={second} />
      ))}
    </ul>
  );
}

/** In the leaderboard's cell of the HUD: what is to do. */
export function ObjectivePanel({ hud, progress }: { hud: HudModel; progress: MissionProgress }): JSX.Element {
  const box = useWholeRows<HTMLUListElement>('end');
  return (
    <ul ref={box} class="objectives in-hud gives-way" aria-label="Objectives">
      {toDoIn(progress).map((objective) => (
        <Objective key={objective.id} objective={objective} second={hud.mission.second.value} />
      ))}
    </ul>
  );
}

export function MissionClock({
  match: { secondsLeft, isPaused },
  progress: { name, lives },
}: {
  match: MatchStatus;
  progress: MissionProgress;
}): JSX.Element | null {
  const hasClock = secondsLeft > 0 && !isPaused;
  if (!hasClock && lives === 0) return null;
  return (
    <section class="match" aria-label="Mission" data-urgent={(hasClock && secondsLeft <= 60) || undefined}>
      <div>{hasClock && <b role="timer">{clockTime(secondsLeft)}</b>}</div>
      <small>{lives > 0 ? `${counted(lives, 'chance')} left` : name}</small>
    </section>
  );
}

/** It opens the notepad, which says what each thing is. */
export function Bag({ hud, progress: { bag } }: { hud: HudModel; progress: MissionProgress }): JSX.Element {
  const notes = hud.mission.notes.value.length;
  return (
    <button type="button" class="bag" onMouseDown={keepFocus} onClick={() => hud.act({ type: 'notepad' })}>
      <ControlKey control="notepad" /> Bag: <bdi>{bag.map(bagWords).join(', ') || 'empty'}</bdi>
      {notes > 0 && ` · ${counted(notes, 'note')}`}
    </button>
  );
}
