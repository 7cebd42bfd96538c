import { LanguagePicker } from '../language/language-picker.tsx';
import './room-page.css';
import type { RoomListing } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { pathTo } from '../api.ts';
import { rich } from '../language/rich.ts';
import { PlayForm } from '../menu/play-form.tsx';
import { play } from '../seat.ts';
import { Invitation } from './invitation.tsx';
import { modeCalled } from './modes.ts';
import { usePolled } from './use-polled.ts';

/** Where an invite link leads. */
export function RoomPage({ code = '-' }: { code?: string }): JSX.Element {
  const { value: room, error } = usePolled<RoomListing>(`rooms/${encodeURIComponent(code.slice(0, 20))}`);
  if (error) {
    return (
      <main class="menu">
        <section class="card" role="alert">
          <h1 class="modest">{error.status === 404 ? t('No such room') : t('The room is out of reach')}</h1>
          <p>{error.message}</p>
          <a href={pathTo('.')}>{t('Go to the menu')}</a>
        </section>
      </main>
    );
  }
  if (!room) return <main class="menu" aria-busy="true" />;
  const { id, mode, players } = room;
  return (
    <main class="menu room-page">
      <div>
        <LanguagePicker />
        <h1>{rich('Room {code}', { code: <span dir="ltr">{id}</span> })}</h1>
        <p>{rich('<b>{mode}.</b> {goal}', { mode: modeCalled(mode).name, goal: modeCalled(mode).blurb })}</p>
        <PlayForm options={{ room: id }} />
        <p class="room-company">
          {players === 0
            ? t('Nobody is here yet.')
            : t('{count, plural, one {# player} other {# players}} here.', { count: players })}
          <button type="button" onClick={() => play({ room: id, watch: true })}>
            {t('Watch')}
          </button>
        </p>
      </div>
      <Invitation code={id} />
    </main>
  );
}
