import './ammunition.css';
import { chargeTicks, gunOf, gunsOf, magazineSize, reloadTicks } from '@guncircle/shared';
import { formatNumber, t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import { device } from '../controls/device.ts';
import { Medkits } from '../outposts/outpost-hud.tsx';
import { AbilityRow } from './ability.tsx';
import { Bar } from './bar.tsx';
import type { HudModel } from './hud-model.ts';

export function Ammunition({ hud }: { hud: HudModel }): JSX.Element | null {
  const { rules } = hud;
  const { state, ammo } = hud.self.value;
  if (!state.alive) return null;
  const guns = gunsOf(rules, state);
  const magazine = magazineSize(rules, state);
  const reload = reloadTicks(rules, state);
  return (
    <section class="ammunition gives-way" aria-label={t('Ammunition')}>
      {device.value !== 'touch' && <Medkits hud={hud} />}
      {device.value !== 'touch' && <AbilityRow hud={hud} />}
      <p class="guns">
        {guns.length > 1 && <ControlKey control="gun" />}
        {guns.map((gun) => (
          <span key={gun} aria-current={gun === state.gun}>
            {gunOf(rules, { gun }).name}
          </span>
        ))}
      </p>
      <p class="rounds">
        {state.reloading > 0 && <em>{t('Reloading')}</em>}
        <span dir="ltr">
          <strong>{formatNumber(ammo)}</strong> / {formatNumber(magazine)}
        </span>
      </p>
      {state.reloading > 0 ? (
        <Bar
          key="reload"
          kind="reload"
          label={t('Reloading')}
          value={Math.max(0, reload - state.reloading)}
          max={reload}
        />
      ) : state.charge > 0 ? (
        <Bar
          key="charge"
          kind="reload"
          label={tContext('how far a gun has charged', 'Charge')}
          value={state.charge}
          max={chargeTicks(rules, state)}
        />
      ) : (
        <Bar key="magazine" kind="magazine" label={tContext('a stat', 'Magazine')} value={ammo} max={magazine} />
      )}
    </section>
  );
}
