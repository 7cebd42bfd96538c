import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { ControlKey } from '../controls/control-key.tsx';

/** Whose view this is, and the way to another's if there is one. */
export function FollowBar({ game }: { game: Game }): JSX.Element | null {
  const { hud, connection } = game;
  const name = hud.followedName.value;
  if (name === null) return null;
  const canTurn = connection.isWatcher || hud.team.value > 0;
  return (
    <div class="follow-bar">
      {canTurn && (
        <button
          type="button"
          aria-label="Previous player"
          onClick={() => game.actions.act({ type: 'follow', step: -1 })}
        >
          ‹ <ControlKey control="followPrevious" />
        </button>
      )}
      <p role="status">
        {game.hud.isOutOfSight.value ? 'Out of sight:' : 'Watching'} <bdi>{name}</bdi>
      </p>
      {canTurn && (
        <button type="button" aria-label="Next player" onClick={() => game.actions.act({ type: 'follow', step: 1 })}>
          <ControlKey control="followNext" /> ›
        </button>
      )}
    </div>
  );
}
