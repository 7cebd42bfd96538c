import type { Connection } from '@guncircle/sdk';
import { RECONNECT_SECONDS } from '@guncircle/shared';
import { Fragment, type JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Hud } from '../hud/hud.tsx';
import { activeMinigame } from '../minigame/minigame.ts';
import { showMenu } from '../seat.ts';
import { SettingsButton } from '../settings/settings-button.tsx';
import { Sounds } from '../sound/sounds.tsx';
import { TouchControls } from '../touch/touch-controls.tsx';
import { Notice } from '../ui/notice.tsx';
import { Game } from './game.ts';

export function Arena({ connection, reconnecting }: { connection: Connection; reconnecting: boolean }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const game = useMemo(() => new Game(connection), [connection]);
  useEffect(() => game.start(canvas.current as HTMLCanvasElement), [game]);
  const minigame = activeMinigame.value;
  const leave = (
    <button type="button" onClick={showMenu}>
      Leave
    </button>
  );
  return (
    <main class="arena">
      <canvas ref={canvas} class="world" aria-label="Arena" />
      <TouchControls game={game} />
      <Hud game={game} />
      <Sounds game={game} />
      {minigame && <Fragment key={minigame}>{minigame.view()}</Fragment>}
      {reconnecting ? (
        <Notice title="Reconnecting…" text={`Your circle stays in the fight for ${RECONNECT_SECONDS} seconds.`} busy>
          {leave}
        </Notice>
      ) : (
        game.hud.menuOpen.value && (
          <Notice title="Leave the fight?" text="It goes on while you decide. Leaving counts as dying.">
            <button type="button" class="primary" onClick={() => game.act({ type: 'menu' })}>
              Stay
            </button>
            <SettingsButton />
            {leave}
          </Notice>
        )
      )}
    </main>
  );
}
