import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import type { HudModel } from '../hud/hud-model.ts';
import { rich } from '../language/rich.ts';
import { site } from '../site/site.ts';

/** Whose view this is, and the way to another's if there is one. */
export function FollowBar({ hud }: { hud: HudModel }): JSX.Element | null {
  const name = hud.followedName.value;
  if (name === null) return null;
  const canTurn = hud.isWatcher || hud.team.value > 0 || !hud.match.value.respawns;
  // Its sides are those of the keys.
  return (
    <div class="follow-bar" dir="ltr">
      {canTurn && (
        <button type="button" aria-label={t('Previous player')} onClick={() => hud.act({ type: 'follow', step: -1 })}>
          ‹ <ControlKey control="followPrevious" />
        </button>
      )}
      <p role="status" dir={site.language.direction}>
        {hud.isOutOfSight.value
          ? rich('Out of sight: {name}', { name: <bdi>{name}</bdi> })
          : rich('Watching {name}', { name: <bdi>{name}</bdi> })}
      </p>
      {canTurn && (
        <button type="button" aria-label={t('Next player')} onClick={() => hud.act({ type: 'follow', step: 1 })}>
          <ControlKey control="followNext" /> ›
        </button>
      )}
    </div>
  );
}
