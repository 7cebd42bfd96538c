import './objectives.css';
import { type MatchStatus, type MissionProgress, type ObjectiveProgress, TICK_RATE } from '@guncircle/shared';
import { formatList, formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import type { HudModel } from '../hud/hud-model.ts';
import { useWholeRows } from '../hud/use-whole-rows.ts';
import { clockTime } from '../match/words.ts';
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
      <span
        role="img"
        aria-label={
          done
            ? tContext('of an objective', 'Done')
            : optional
              ? tContext('of an objective', 'Optional')
              : tContext('of an objective', 'To do')
        }
      >
        {done ? '✓' : optional ? '?' : '!'}
      </span>
      <bdi>{text}</bdi>
      {goal > 0 && <b dir="ltr">{`${formatNumber(count)}/${formatNumber(goal)}`}</b>}
      {endsAt > 0 && <b>{clockTime(Math.max(0, Math.floor(endsAt / TICK_RATE) - second))}</b>}
    </li>
  );
}

const toDoIn = ({ objectives }: MissionProgress): ObjectiveProgress[] =>
  objectives.filter(({ done }) => !done).sort((a, b) => Number(a.optional) - Number(b.optional));

export const bagWords = ({ name, count }: MissionProgress['bag'][number]): string =>
  count > 1 ? t('{item} ×{count}', { item: name, count }) : name;

export const bagLine = (bag: MissionProgress['bag']): string =>
  bag.length > 0 ? t('Bag: {items}', { items: formatList(bag.map(bagWords), 'unit') }) : t('Bag: empty');

/** All of them: what is to do, and then what has been done, the latest first. */
export function ObjectiveList({ progress, second }: { progress: MissionProgress; second: number }): JSX.Element {
  return (
    <ul class="objectives" aria-label={t('Objectives')}>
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
    <ul ref={box} class="objectives in-hud gives-way" aria-label={t('Objectives')}>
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
    <section class="match" aria-label={t('Mission')} data-urgent={(hasClock && secondsLeft <= 60) || undefined}>
      <div>{hasClock && <b role="timer">{clockTime(secondsLeft)}</b>}</div>
      <small>{lives > 0 ? t('{count, plural, one {# chance} other {# chances}} left', { count: lives }) : name}</small>
    </section>
  );
}

/** It opens the notepad, which says what each thing is. */
export function Bag({ hud, progress: { bag } }: { hud: HudModel; progress: MissionProgress }): JSX.Element {
  const notes = hud.mission.notes.value.length;
  return (
    <button type="button" class="bag" onMouseDown={keepFocus} onClick={() => hud.act({ type: 'notepad' })}>
      <ControlKey control="notepad" /> {bagLine(bag)}
      {notes > 0 && ` · ${t('{notes, plural, one {# note} other {# notes}}', { notes })}`}
    </button>
  );
}
