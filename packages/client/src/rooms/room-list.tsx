import './room-list.css';
import type { RoomListing } from '@guncircle/shared';
import type { JSX } from 'preact';
import { askForName } from '../menu/name-dialog.tsx';
import { play } from '../seat.ts';
import { modeCalled } from './modes.ts';
import { usePolled } from './use-polled.ts';

export function RoomList(): JSX.Element | null {
  const { value: rooms } = usePolled<RoomListing[]>('rooms');
  if (!rooms?.length) return null;
  return (
    <ul class="room-list" aria-label="Public rooms">
      {rooms.map(({ id, mode, players, capacity }) => (
        <li key={id}>
          <p>
            <b>{modeCalled(mode).name}</b>
            <span>
              {id} · {players} of {capacity} players
            </span>
          </p>
          <button type="button" aria-label={`Watch ${id}`} onClick={() => play({ room: id, watch: true })}>
            Watch
          </button>
          <button
            type="button"
            aria-label={`Join ${id}`}
            disabled={players >= capacity}
            onClick={async () => (await askForName()) && play({ room: id })}
          >
            Join
          </button>
        </li>
      ))}
    </ul>
  );
}
