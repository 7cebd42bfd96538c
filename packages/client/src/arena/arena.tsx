import type { Connection } from '@guncircle/sdk';
import { RECONNECT_SECONDS } from '@guncircle/shared';
import { t } from '@guncircle/shared/words';
import { useComputed } from '@preact/signals';
import { Fragment, type JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { ErrorBoundary } from 'preact-iso/lazy';
import { openModal } from '../controls/attention.ts';
import { Hud } from '../hud/hud.tsx';
import { useServerNotice } from '../hud/server-notice.tsx';
import { activeMinigame } from '../minigame/minigame.ts';
import { showMenu } from '../seat.ts';
import { Sounds } from '../sound/sounds.tsx';
import { TouchControls } from '../touch/touch-controls.tsx';
import { Notice } from '../ui/notice.tsx';
import { optionalPart } from '../ui/on-demand.ts';
import { catchBack } from './catch-back.ts';
import { Game } from './game.ts';
import { PauseMenu } from './pause-menu.tsx';

interface ArenaProps {
  connection: Connection;
  reconnecting: boolean;
  /** Why the player's last circle was lost, if it was. */
  loss: string | null;
}

const LobbyPanel = optionalPart(async () => (await import('../lobby/lobby-panel.tsx')).LobbyPanel);
const TalkMenu = optionalPart(async () => (await import('../chat/talk-menu.tsx')).TalkMenu);

const KEPT = t(
  'If the server is still running, your circle stays in the fight for {seconds, plural, one {# second} other {# seconds}}.',
  { seconds: RECONNECT_SECONDS },
);

export function Arena({ connection, reconnecting, loss }: ArenaProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = useMemo(() => new Game(connection), [connection]);
  useEffect(() => game.start(canvas.current as HTMLCanvasElement), [game]);
  useEffect(() => catchBack(() => (openModal() ? openModal()?.close() : game.actions.act({ type: 'menu' }))), [game]);
  const minigame = activeMinigame.value;
  const notice = useServerNotice(game, reconnecting ? null : loss);
  const isPaused = game.hud.menuOpen.value;
  const isInLobby = useComputed(() => game.hud.match.value.phase === 'lobby').value;
  return (
    <main class="arena">
      <canvas ref={canvas} class="world" aria-label={t('Arena')} />
      <TouchControls game={game} />
      <Hud hud={game.hud} notice={isPaused ? '' : notice} />
      <Sounds game={game} />
      {minigame && <Fragment key={minigame}>{minigame.view()}</Fragment>}
      {reconnecting ? (
        <Notice
          title={t('Reconnecting…')}
          text={
            loss
              ? t('Your circle was lost. {why}', { why: loss })
              : connection.isWatcher
                ? t('The connection was lost.')
                : KEPT
          }
          busy
        >
          <button type="button" onClick={showMenu}>
            {t('Leave')}
          </button>
        </Notice>
      ) : (
        <ErrorBoundary>
          {isPaused &&
            (isInLobby ? <LobbyPanel game={game} notice={notice} /> : <PauseMenu game={game} notice={notice} />)}
          {!isPaused && game.hud.talkOpen.value && <TalkMenu game={game} />}
        </ErrorBoundary>
      )}
    </main>
  );
}
