import './zombie-hud.css';
import { COMBO_TICKS, comboFactor, TICK_RATE } from '@guncircle/shared';
import type { JSX } from 'preact';
import type { Game } from '../arena/game.ts';
import { MiniMap } from '../minimap/minimap.tsx';
import { northUp } from '../settings/preferences.ts';
import { Bar } from './bar.tsx';
import { hudLayout } from './layout.ts';

export function Purse({ game }: { game: Game }): JSX.Element {
  const { coins, combo } = game.hud.self.value.vitals;
  const ticksLeft = game.hud.comboTicksLeft.value;
  const gain = game.hud.coinNews.gain.value;
  return (
    <div class="purse">
      <section class="coins" aria-label="Coins">
        {coins}
      </section>
      {combo > 0 && (
        <div class="combo" role="timer" aria-label="Combo">
          <p>
            <span>
              <span class="combo-word">Combo </span>
              {combo} <b>×{comboFactor(combo)}</b>
            </span>
            {gain > 0 ? (
              <b class="coin-gain">+{gain}</b>
            ) : (
              <span class="combo-seconds">{(ticksLeft / TICK_RATE).toFixed(1)} s</span>
            )}
          </p>
          <Bar kind="combo-time" label="Combo time left" value={ticksLeft} max={COMBO_TICKS} />
        </div>
      )}
    </div>
  );
}

const ANNOUNCEMENTS = {
  calm: '',
  gathering: 'A horde is gathering at the ! on your map',
  hunting: 'The horde is on the hunt',
};

export function SwarmBanner({ game }: { game: Game }): JSX.Element {
  return (
    <p class="swarm" aria-live="polite">
      {ANNOUNCEMENTS[game.hud.swarmPhase.value]}
    </p>
  );
}

export function ArenaMiniMap({ game }: { game: Game }): JSX.Element {
  return <MiniMap {...game.hud.miniMap.value} mapSize={hudLayout.value.mapSize} northUp={northUp.value} />;
}
