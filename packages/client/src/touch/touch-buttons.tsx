import './touch-buttons.css';
import { gunsOf } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { HudModel } from '../hud/hud-model.ts';
import { IconButton } from '../hud/icon-button.tsx';
import { UpgradeButton } from '../hud/upgrade-panel.tsx';

/** What the keys do, for the right thumb. All four are always there, so that none moves when another is needed. */
export function TouchButtons({ hud }: { hud: HudModel }): JSX.Element | null {
  const state = hud.build.value;
  const medkits = useComputed(() => hud.self.value.vitals.medkits).value;
  if (!state.alive) return null;
  return (
    <div class="touch-buttons">
      <UpgradeButton hud={hud} />
      <IconButton
        icon="medkit"
        label={t('Medkit ×{medkits}', { medkits })}
        caption={tContext('a small button: 8 letters fit', 'Medkit')}
        count={medkits}
        disabled={medkits === 0}
        onPress={() => hud.act({ type: 'medkit' })}
      />
      <IconButton
        icon="gun"
        label={t('Switch gun')}
        caption={tContext('a small button: 8 letters fit', 'Gun')}
        disabled={gunsOf(hud.rules, state).length < 2}
        onPress={() => hud.act({ type: 'cycleGun', step: 1 })}
      />
      <IconButton
        icon="reload"
        label={tContext('a gun', 'Reload')}
        caption={tContext('a small button: 8 letters fit', 'Reload')}
        onPress={() => hud.act({ type: 'reload' })}
      />
    </div>
  );
}
