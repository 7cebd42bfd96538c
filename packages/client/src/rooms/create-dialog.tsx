import './create-dialog.css';
import { type MapListing, type MatchSettings, type NewRoom, Refusal, SETTING_RANGES } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { type ApiError, callApi, pathTo } from '../api.ts';
import { Chips } from '../ui/chips.tsx';
import { FormDialog } from '../ui/form-dialog.tsx';
import { modeCalled, modes } from './modes.ts';
import { OwnRooms } from './own-rooms.tsx';
import { keepRoomKey } from './room-keys.ts';
import { SKILL_NAMES } from './words.ts';

type Choices = Pick<MatchSettings, 'mode' | 'bots' | 'skill'>;

interface CreateDialogProps {
  /** The map to play on, and the modes that it can host. */
  map?: Pick<MapListing, 'id' | 'modes'>;
  onClose(): void;
}

export function CreateDialog({ map, onClose }: CreateDialogProps): JSX.Element {
  const { route } = useLocation();
  const [choices, setChoices] = useState<Choices>({ mode: 'ffa', bots: 4, skill: 'normal' });
  const choose = (change: Partial<Choices>): void => setChoices((last) => ({ ...last, ...change }));
  const [isAtLimit, setAtLimit] = useState(false);
  const create = async (): Promise<void> => {
    const { code, key } = await callApi<NewRoom>('POST', 'rooms', {
      body: { ...choices, map: map?.id, lobby: true },
    }).catch((error: ApiError) => {
      setAtLimit(error.status === Refusal.rateLimited || error.status === Refusal.full);
      throw error;
    });
    keepRoomKey(code, key);
    route(pathTo(`r/${code}`));
  };
  return (
    <FormDialog title={t('A private room')} action={t('Create')} onSubmit={create} onClose={onClose}>
      {isAtLimit ? (
        <OwnRooms onClosed={create} />
      ) : (
        <div class="room-choices">
          <Chips
            legend={t('Mode')}
            names={Object.fromEntries(
              modes()
                .filter(({ base }) => map?.modes.includes(base) ?? true)
                .map(({ id, name }) => [id, name]),
            )}
            value={choices.mode}
            onChange={(mode) => choose({ mode })}
          />
          <p dir="auto">{modeCalled(choices.mode).blurb}</p>
          <label>
            {t('Bots')}
            <input
              type="range"
              min={0}
              max={SETTING_RANGES.bots[1]}
              value={choices.bots}
              onInput={({ currentTarget }) => choose({ bots: currentTarget.valueAsNumber })}
            />
            <b aria-hidden="true">{choices.bots}</b>
          </label>
          <Chips
            legend={t('Bots’ skill')}
            names={SKILL_NAMES}
            value={choices.skill}
            onChange={(skill) => choose({ skill })}
          />
          <p>{t('It opens in a lobby, where you can change these and more.')}</p>
        </div>
      )}
    </FormDialog>
  );
}
