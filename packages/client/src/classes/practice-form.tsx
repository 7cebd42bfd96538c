import type { Connection } from '@guncircle/sdk';
import { classOf, MAX_LEVEL, type NewRoom, PRACTICE, type PracticeOrder, type Rules } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { callApi } from '../api.ts';
import { play, screen } from '../seat.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';

interface PracticeFormProps {
  rules: Rules;
  branch: number;
  /** That of the range, once the player is on it. */
  connection?: Connection;
  onPick?(): void;
}

async function openRange(order: PracticeOrder): Promise<void> {
  const { code } = await callApi<NewRoom>('POST', 'rooms', { body: { mode: PRACTICE } });
  await play({ room: code });
  if (screen.value.name === 'arena') screen.value.connection.order(order);
}

/** Takes the player to the practice range in a class, or changes their class there. */
export function PracticeForm({ rules, branch, connection, onPick }: PracticeFormProps): JSX.Element {
  const least = classOf(rules, { branch }).branch?.level ?? 1;
  const [level, setLevel] = useState(least);
  const task = useTask();
  const send = (order: PracticeOrder): void => {
    if (connection) connection.order(order);
    else void task.run(() => openRange(order));
    onPick?.();
  };
  return (
    <div class="practice-form">
      <label>
        {t('Level')}
        <input
          type="range"
          min={least}
          max={MAX_LEVEL}
          value={level}
          onInput={({ currentTarget }) => setLevel(currentTarget.valueAsNumber)}
        />
        <b aria-hidden="true">{level}</b>
      </label>
      <button
        type="button"
        class="primary"
        aria-disabled={task.busy}
        onClick={() => send({ type: 'equip', branch, level })}
      >
        {connection ? t('Play it') : t('Practise it')}
      </button>
      <Problem text={task.error} />
      {connection && (
        <details>
          <summary>{t('Send in a zombie')}</summary>
          {rules.zombies.map(({ id, name }, breed) => (
            <button key={id} type="button" onClick={() => send({ type: 'summon', breed })}>
              {name}
            </button>
          ))}
        </details>
      )}
    </div>
  );
}
