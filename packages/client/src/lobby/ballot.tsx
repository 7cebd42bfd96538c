import type { LobbyState } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { modes } from '../rooms/modes.ts';

/** The vote on the next mode, while it is open. */
export function Ballot({
  game: { connection, hud },
  lobby: { votes, voteSeconds },
}: {
  game: Game;
  lobby: LobbyState;
}): JSX.Element | null {
  if (voteSeconds === 0) return null;
  return (
    <section class="ballot" aria-label={tContext('noun', 'Vote')}>
      <h3>
        {t('What next?')} <span role="timer">{t('{seconds} s', { seconds: voteSeconds })}</span>
      </h3>
      {modes().map(({ id, name }) => {
        const voters = votes.find(({ mode }) => mode === id)?.voters ?? [];
        return (
          <button
            key={id}
            type="button"
            disabled={hud.isWatcher}
            aria-pressed={voters.includes(hud.playerId)}
            onClick={() => connection.order({ type: 'vote', mode: id })}
          >
            {name} {voters.length > 0 && <b>{voters.length}</b>}
          </button>
        );
      })}
    </section>
  );
}
