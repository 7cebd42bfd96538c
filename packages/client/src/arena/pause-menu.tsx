import './pause-menu.css';
import { isolate, t } from '@guncircle/shared/words';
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
  const alone = hud.isPractice ? t('Practice range') : isPlayTest() && t('Play-test');
  const resume = (): void => game.actions.act({ type: 'menu' });
  return (
    <Veil>
      <ServerNotice text={notice} />
      <section class="card pause-menu" aria-label={t('Room menu')}>
        <header>
          <h2>{alone || `${modeCalled(hud.match.value.mode).name} · ${isolate(connection.roomCode)}`}</h2>
          {!connection.isWatcher && !alone && (
            <p>
              {hud.match.value.isPaused
                ? t('The match is paused. Leaving counts as dying.')
                : t('The fight goes on. Leaving counts as dying.')}
            </p>
          )}
        </header>
        <div class="actions">
          <button type="button" class="primary" data-focus onClick={resume}>
            {t('Stay')}
          </button>
          <ClassesButton connection={connection} onPick={resume} />
          <SettingsButton />
          {hud.aftermath.keep.value && (
            <button type="button" onClick={hud.aftermath.keep.value}>
              {t('Keep your last life')}
            </button>
          )}
          <ReplayLinks hud={hud} />
          <button type="button" onClick={showMenu}>
            {isPlayTest() ? t('Back to the editor') : t('Leave')}
          </button>
        </div>
        <ErrorBoundary>{!alone && <RoomPanel game={game} />}</ErrorBoundary>
      </section>
    </Veil>
  );
}
