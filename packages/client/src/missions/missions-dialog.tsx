import './missions-dialog.css';
import type { MissionListing, NewRoom } from '@guncircle/shared';
import { t, translateContent } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useLocation } from 'preact-iso/router';
import { callApi, pathTo } from '../api.ts';
import { keepRoomKey, roomKey } from '../rooms/room-keys.ts';
import { play } from '../seat.ts';
import { stored } from '../storage.ts';
import { Problem } from '../ui/problem.tsx';
import { Sheet } from '../ui/sheet.tsx';
import { useFetched } from '../ui/use-fetched.ts';
import { useTask } from '../ui/use-task.ts';
import { factsOf } from './words.ts';

/** It is closed before the next is made, or a few quick tries would use up this address's private rooms. */
const lastSoloRoom = stored('localStorage', 'soloRoom');

async function openRoom(mission: string, lobby: boolean): Promise<string> {
  const last = lastSoloRoom.get();
  // It stays if someone is still in it.
  if (last) await callApi('DELETE', `rooms/${last}`, { token: roomKey(last) }).catch(() => {});
  const { code, key } = await callApi<NewRoom>('POST', 'rooms', { body: { mission, lobby } });
  keepRoomKey(code, key);
  lastSoloRoom.set(lobby ? null : code);
  return code;
}

export function MissionsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { value: missions, error } = useFetched<MissionListing[]>('missions');
  const { route } = useLocation();
  const task = useTask();
  return (
    <Sheet title={t('Missions')} class="missions" onClose={onClose}>
      <div>
        <Problem text={task.error ?? error ?? null} />
        {missions?.length === 0 && <p>{t('This server has no missions.')}</p>}
        {missions?.map(translateContent).map((mission) => (
          <section key={mission.id} aria-label={mission.name}>
            <h3 dir="auto">{mission.name}</h3>
            <p dir="auto">{mission.blurb}</p>
            <small>{factsOf(mission)}</small>
            <div class="actions">
              <button
                type="button"
                class="primary"
                onClick={() => task.run(async () => play({ room: await openRoom(mission.id, false) }))}
              >
                {t('Play alone')}
              </button>
              <button
                type="button"
                onClick={() => task.run(async () => route(pathTo(`r/${await openRoom(mission.id, true)}`)))}
              >
                {t('With friends')}
              </button>
            </div>
          </section>
        ))}
      </div>
    </Sheet>
  );
}
