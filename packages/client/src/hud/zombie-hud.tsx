import './zombie-hud.css';
import { comboFactor, comboTicks, TICK_RATE } from '@guncircle/shared';
import type { JSX } from 'preact';
import { Bar } from './bar.tsx';
import type { HudModel } from './hud-model.ts';

export function Purse({ hud }: { hud: HudModel }): JSX.Element {
  const { coins, combo } = hud.self.value.vitals;
  const ticksLeft = hud.comboTicksLeft.value;
  const gain = hud.coinNotes.gain.value;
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
              {combo} <b>×{comboFactor(hud.rules, combo)}</b>
            </span>
            {gain > 0 ? (
              <b class="coin-gain">+{gain}</b>
            ) : (
              <span class="combo-seconds">{(ticksLeft / TICK_RATE).toFixed(1)} s</span>
            )}
          </p>
          <Bar kind="combo-time" label="Combo time left" value={ticksLeft} max={comboTicks(hud.rules)} />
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

export function SwarmBanner({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <p class="swarm" aria-live="polite">
      {ANNOUNCEMENTS[hud.swarmPhase.value]}
    </p>
  );
}
