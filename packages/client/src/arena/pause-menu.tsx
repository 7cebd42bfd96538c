import './pause-menu.css';
import type { JSX } from 'preact';
import { ErrorBoundary } from 'preact-iso/lazy';
import { ClassesButton } from '../classes/classes-button.tsx';
import { ServerNotice } from '../hud/server-notice.tsx';
import { ReplayLinks } from '../match/replay-links.tsx';
import { modeCalled } from '../rooms/modes.ts';
import { isPlayTest, showMenu } from '../seat.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { optionalPart } from '../ui/on-demand.ts';
import { Veil } from '../ui/veil.tsx';
import type { Game } from './game.ts';

const RoomPanel = optionalPart(async () => (await import('../rooms/room-panel.tsx')).RoomPanel);

export function PauseMenu({ game, notice }: { game: Game; notice: string }): JSX.Element {
  const { connection, hud } = game;
  const alone = hud.isPractice ? 'Practice range' : isPlayTest() && 'Play-test';
  const resume = (): void => game.actions.act({ type: 'menu' });
  return (
    <Veil>
      <ServerNotice text={notice} />
      <section class="card pause-menu" aria-label="Room menu">
        <header>
          <h2>{alone || `${modeCalled(hud.match.value.mode).name} · ${connection.roomCode}`}</h2>
          {!connection.isWatcher && !alone && (
            <p>{hud.match.value.isPaused ? 'The match is paused.' : 'The fight goes on.'} Leaving counts as dying.</p>
          )}
        </header>
        <div class="actions">
          <button type="button" class="primary" data-focus onClick={resume}>
            Stay
          </button>
          <ClassesButton connection={connection} onPick={resume} />
          <SettingsButton />
          {hud.aftermath.keep.value && (
            <button type="button" onClick={hud.aftermath.keep.value}>
              Keep your last life
            </button>
          )}
          <ReplayLinks hud={hud} />
          <button type="button" onClick={showMenu}>
            {isPlayTest() ? 'Back to the editor' : 'Leave'}
          </button>
        </div>
        <ErrorBoundary>{!alone && <RoomPanel game={game} />}</ErrorBoundary>
      </section>
    </Veil>
  );
}
