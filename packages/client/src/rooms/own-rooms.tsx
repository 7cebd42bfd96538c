import './room-list.css';
import type { RoomListing } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { type ApiError, callApi, pathTo } from '../api.ts';
import { Problem } from '../ui/problem.tsx';
import { useTask } from '../ui/use-task.ts';
import { modeCalled } from './modes.ts';
import { dropRoomKey, ownRoomCodes, roomKey } from './room-keys.ts';

/** A code that leads nowhere counts as a wrong guess, so it is asked for only once. */
const findRoom = (code: string): Promise<RoomListing[]> =>
  callApi<RoomListing>('GET', `rooms/${code}`).then(
    (room) => [room],
    ({ status }: ApiError) => {
      if (status === 404) dropRoomKey(code);
      return [];
    },
  );

/** The ways forward when no more rooms may be made: this browser's open rooms, to use again or to close. */
export function OwnRooms({ onClosed }: { onClosed(): Promise<void> }): JSX.Element {
  const { route } = useLocation();
  const [rooms, setRooms] = useState<RoomListing[]>([]);
  const task = useTask();
  useEffect(() => void Promise.all(ownRoomCodes().map(findRoom)).then((found) => setRooms(found.flat())), []);
  const close = async (code: string): Promise<void> => {
    await callApi('DELETE', `rooms/${code}`, { token: roomKey(code) });
    dropRoomKey(code);
    setRooms((open) => open.filter(({ id }) => id !== code));
    await onClosed();
  };
  return (
    <div class="own-rooms">
      <p>
        {rooms.length > 0
          ? t('Use one of your rooms, or close an empty one to make way for the new one.')
          : t("Join a friend's room, or try again later.")}{' '}
        {t('A room closes by itself after five minutes with nobody in it.')}
      </p>
      {rooms.length > 0 && (
        <ul class="room-list" aria-label={t('Your rooms')}>
          {rooms.map(({ id, mode, players }) => (
            <li key={id}>
              <p>
                <b>{modeCalled(mode).name}</b>
                <span>
                  <bdi>{id}</bdi> · {t('{count, plural, one {# player} other {# players}}', { count: players })}
                </span>
              </p>
              <button
                type="button"
                aria-label={t('Close {room}', { room: id })}
                disabled={players > 0}
                onClick={() => task.run(() => close(id))}
              >
                {tContext('a room', 'Close')}
              </button>
              <button
                type="button"
                aria-label={t('Go to {room}', { room: id })}
                onClick={() => route(pathTo(`r/${id}`))}
              >
                {tContext('to a room', 'Go')}
              </button>
            </li>
          ))}
        </ul>
      )}
      <Problem text={task.error} />
    </div>
  );
}
