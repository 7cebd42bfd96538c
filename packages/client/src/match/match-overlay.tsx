import { t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import { device } from '../controls/device.ts';
import type { HudModel } from '../hud/hud-model.ts';
import { modeCalled } from '../rooms/modes.ts';
import { isPlayTest, showMenu } from '../seat.ts';
import { ReplayLinks } from './replay-links.tsx';
import { Results, Scoreboard } from './results.tsx';

/** The results when a round is over, and before that the scoreboard when it is asked for. */
export function MatchOverlay({ hud }: { hud: HudModel }): JSX.Element | null {
  const match = hud.match.value;
  const result = match.phase === 'over' ? hud.result.value : null;
  if (hud.isCovered || (!result && !hud.scoresOpen.value)) return null;
  const waits = result?.mission && !hud.lobby.value;
  const seconds = match.secondsLeft;
  const { name, blurb } = modeCalled(match.mode);
  return (
    <div class="match-overlay">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to make it do. */}
      <div class="card" tabIndex={0}>
        {result ? (
          <>
            <ReplayLinks hud={hud} />
            <Results
              result={result}
              ownId={hud.playerId}
              note={
                waits
                  ? ''
                  : hud.lobby.value
                    ? t('Lobby in {seconds}', { seconds })
                    : t('Next round in {seconds}', { seconds })
              }
            />
            {waits && <Choices hud={hud} />}
          </>
        ) : (
          <>
            <header>
              <h2>{name}</h2>
              <p dir="auto">{blurb}</p>
            </header>
            <Scoreboard match={match} rows={hud.scoreboard.value} ownId={hud.playerId} isGrouped />
            {device.value === 'touch' && (
              <button type="button" onClick={() => hud.act({ type: 'scores' })}>
                {t('Close')}
              </button>
            )}
          </>
        )}
      </div>
    </div>
  );
}

/** After a mission with no lobby. */
function Choices({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <div class="actions after-mission">
      {!hud.isWatcher && (
        <button
          type="button"
          class="primary"
          disabled={!hud.isAwaitingRerun}
          onClick={() => hud.act({ type: 'confirm' })}
        >
          {t('Play again')} <ControlKey control="confirm" />
        </button>
      )}
      {hud.isOwner.value && (
        <button type="button" onClick={() => hud.act({ type: 'export' })}>
          {t('Save as CSV')}
        </button>
      )}
      <button type="button" onClick={showMenu}>
        {isPlayTest() ? t('Editor') : t('Menu')}
      </button>
    </div>
  );
}
