import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pathTo } from '../api.ts';
import type { Game } from '../arena/game.ts';
import { FormDialog } from '../ui/form-dialog.tsx';

/** What the owner of a room can do to it as a whole. */
export function OwnerButtons({ game: { connection, hud, ownership } }: { game: Game }): JSX.Element | null {
  const [isEnding, setEnding] = useState(false);
  if (!ownership.value?.isYours) return null;
  const { isLocked } = ownership.value;
  const { phase, isPaused, secondsLeft } = hud.match.value;
  const isHeld = isPaused && secondsLeft === 0;
  const resume = (): void => {
    connection.order({ type: 'resume' });
    hud.menuOpen.value = false;
  };
  return (
    <div class="actions owner-buttons">
      {hud.lobby.value && phase !== 'lobby' && phase !== 'over' && (
        <>
          <button type="button" onClick={isHeld ? resume : () => connection.order({ type: 'pause' })}>
            {isHeld ? t('Resume match') : t('Pause match')}
          </button>
          <button type="button" onClick={() => setEnding(true)}>
            {t('End match')}
          </button>
        </>
      )}
      <button type="button" onClick={() => connection.order({ type: 'lock', isLocked: !isLocked })}>
        {isLocked ? t('Unlock room') : t('Lock room')}
      </button>
      <a href={pathTo(`r/${connection.roomCode}/screen`)} target="_blank" rel="noopener">
        {t('Big screen')}
      </a>
      {isEnding && (
        <FormDialog
          title={t('End the match?')}
          action={t('End it')}
          dangerous
          onSubmit={async () => {
            connection.order({ type: 'end' });
            hud.menuOpen.value = false;
          }}
          onClose={() => setEnding(false)}
        >
          <p>
            {phase === 'countdown'
              ? t('It will not count. Everyone goes back to the lobby.')
              : t('It counts as it stands. Everyone goes back to the lobby.')}
          </p>
        </FormDialog>
      )}
    </div>
  );
}
