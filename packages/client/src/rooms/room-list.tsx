import './room-list.css';
import type { RoomListing } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { askForName } from '../menu/name-dialog.tsx';
import { play } from '../seat.ts';
import { modeCalled } from './modes.ts';
import { usePolled } from './use-polled.ts';

export function RoomList(): JSX.Element | null {
  const { value: rooms } = usePolled<RoomListing[]>('rooms');
  if (!rooms?.length) return null;
  return (
    <ul class="room-list" aria-label={t('Public rooms')}>
      {rooms.map(({ id, mode, players, capacity }) => (
        <li key={id}>
          <p>
            <b>{modeCalled(mode).name}</b>
            <span>
              <bdi>{id}</bdi> ·{' '}
              {t('{players} of {capacity, plural, one {# player} other {# players}}', { players, capacity })}
            </span>
          </p>
          <button
            type="button"
            aria-label={t('Watch {room}', { room: id })}
            onClick={() => play({ room: id, watch: true })}
          >
            {t('Watch')}
          </button>
          <button
            type="button"
            aria-label={t('Join {room}', { room: id })}
            disabled={players >= capacity}
            onClick={async () => (await askForName()) && play({ room: id })}
          >
            {t('Join')}
          </button>
        </li>
      ))}
    </ul>
  );
}
