import './create-dialog.css';
import { MAX_PRIVATE_BOTS, type NewRoom, Refusal, type RoomChoices } from '@guncircle/shared';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { type ApiError, callApi, pathTo } from '../api.ts';
import { FormDialog } from '../ui/form-dialog.tsx';
import { modeCalled, modes } from './modes.ts';
import { OwnRooms } from './own-rooms.tsx';
import { keepRoomKey } from './room-keys.ts';
import { SKILL_NAMES } from './words.ts';

export function CreateDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { route } = useLocation();
  const [choices, setChoices] = useState<RoomChoices>({ mode: 'ffa', bots: 4, skill: 'normal' });
  const choose = (change: Partial<RoomChoices>): void => setChoices((last) => ({ ...last, ...change }));
  const [isAtLimit, setAtLimit] = useState(false);
  const create = async (): Promise<void> => {
    const { code, key } = await callApi<NewRoom>('POST', 'rooms', { body: choices }).catch((error: ApiError) => {
      setAtLimit(error.status === Refusal.rateLimited || error.status === Refusal.full);
      throw error;
    });
    keepRoomKey(code, key);
    route(pathTo(`r/${code}`));
  };
  return (
    <FormDialog title="A private room" action="Create" onSubmit={create} onClose={onClose}>
      {isAtLimit ? (
        <OwnRooms onClosed={create} />
      ) : (
        <div class="room-choices">
          <Chips
            legend="Mode"
            names={Object.fromEntries(modes().map(({ id, name }) => [id, name]))}
            value={choices.mode}
            onChange={(mode) => choose({ mode })}
          />
          <p>{modeCalled(choices.mode).blurb}</p>
          <label>
            Bots
            <input
              type="range"
              min={0}
              max={MAX_PRIVATE_BOTS}
              value={choices.bots}
              onInput={({ currentTarget }) => choose({ bots: currentTarget.valueAsNumber })}
            />
            <b aria-hidden="true">{choices.bots}</b>
          </label>
          <Chips
            legend="Bots' skill"
            names={SKILL_NAMES}
            value={choices.skill}
            onChange={(skill) => choose({ skill })}
          />
        </div>
      )}
    </FormDialog>
  );
}

interface ChipsProps<T extends string> {
  legend: string;
  names: Record<T, string>;
  value: T;
  onChange(value: T): void;
}

function Chips<T extends string>({ legend, names, value, onChange }: ChipsProps<T>): JSX.Element {
  return (
    <div class="chips" role="radiogroup" aria-label={legend}>
      {(Object.keys(names) as T[]).map((id) => (
        <label key={id}>
          <input type="radio" name={legend} checked={id === value} onChange={() => onChange(id)} />
          {names[id]}
        </label>
      ))}
    </div>
  );
}
