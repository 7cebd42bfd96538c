import './room-page.css';
import type { RoomListing } from '@guncircle/shared';
import type { JSX } from 'preact';
import { pathTo } from '../api.ts';
import { PlayForm } from '../menu/play-form.tsx';
import { play } from '../seat.ts';
import { Invitation } from './invitation.tsx';
import { modeCalled } from './modes.ts';
import { usePolled } from './use-polled.ts';
import { counted } from './words.ts';

/** Where an invite link leads. */
export function RoomPage({ code = '-' }: { code?: string }): JSX.Element {
  const { value: room, error } = usePolled<RoomListing>(`rooms/${encodeURIComponent(code.slice(0, 20))}`);
  if (error) {
    return (
      <main class="menu">
        <section class="card" role="alert">
          <h1 class="modest">{error.status === 404 ? 'No such room' : 'The room is out of reach'}</h1>
          <p>{error.message}</p>
          <a href={pathTo('.')}>Go to the menu</a>
        </section>
      </main>
    );
  }
  if (!room) return <main class="menu" aria-busy="true" />;
  const { id, mode, players } = room;
  return (
    <main class="menu room-page">
      <div>
        <h1>
          Room <span>{id}</span>
        </h1>
        <p>
          <b>{modeCalled(mode).name}.</b> {modeCalled(mode).blurb}
        </p>
        <PlayForm options={{ room: id }} />
        <p class="room-company">
          {players === 0 ? 'Nobody is here yet.' : `${counted(players, 'player')} here.`}
          <button type="button" onClick={() => play({ room: id, watch: true })}>
            Watch
          </button>
        </p>
      </div>
      <Invitation code={id} />
    </main>
  );
}
