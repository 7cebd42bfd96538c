import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import type { HudModel } from '../hud/hud-model.ts';

/** Whose view this is, and the way to another's if there is one. */
export function FollowBar({ hud }: { hud: HudModel }): JSX.Element | null {
  const name = hud.followedName.value;
  if (name === null) return null;
  const canTurn = hud.isWatcher || hud.team.value > 0 || !hud.match.value.respawns;
  return (
    <div class="follow-bar">
      {canTurn && (
        <button type="button" aria-label="Previous player" onClick={() => hud.act({ type: 'follow', step: -1 })}>
          ‹ <ControlKey control="followPrevious" />
        </button>
      )}
      <p role="status">
        {hud.isOutOfSight.value ? 'Out of sight:' : 'Watching'} <bdi>{name}</bdi>
      </p>
      {canTurn && (
        <button type="button" aria-label="Next player" onClick={() => hud.act({ type: 'follow', step: 1 })}>
          <ControlKey control="followNext" /> ›
        </button>
      )}
    </div>
  );
}
