import './zombie-hud.css';
import { comboFactor, comboTicks, TICK_RATE } from '@guncircle/shared';
import { formatFixed, formatNumber, t } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { Bar } from './bar.tsx';
import type { HudModel } from './hud-model.ts';

export function Purse({ hud }: { hud: HudModel }): JSX.Element {
  const { coins, combo } = hud.self.value.vitals;
  const ticksLeft = hud.comboTicksLeft.value;
  const gain = hud.coinNotes.gain.value;
  return (
    <div class="purse">
      <section class="coins" aria-label={t('Coins')}>
        {formatNumber(coins)}
      </section>
      {combo > 0 && (
        <div class="combo" role="timer" aria-label={t('Combo')}>
          <p>
            <span>
              <span class="combo-word">{t('Combo')} </span>
              {combo} <b dir="ltr">×{comboFactor(hud.rules, combo)}</b>
            </span>
            {gain > 0 ? (
              <b class="coin-gain" dir="ltr">
                +{formatNumber(gain)}
              </b>
            ) : (
              <span class="combo-seconds">{t('{seconds} s', { seconds: formatFixed(ticksLeft / TICK_RATE, 1) })}</span>
            )}
          </p>
          <Bar kind="combo-time" label={t('Combo time left')} value={ticksLeft} max={comboTicks(hud.rules)} />
        </div>
      )}
    </div>
  );
}

const ANNOUNCEMENTS = {
  calm: '',
  gathering: t('A horde is gathering at the {mark} on your map', { mark: '!' }),
  hunting: t('The horde is on the hunt'),
};

export function SwarmBanner({ hud }: { hud: HudModel }): JSX.Element {
  return (
    <p class="swarm" aria-live="polite">
      {ANNOUNCEMENTS[hud.swarmPhase.value]}
    </p>
  );
}
