import './ammunition.css';
import { chargeTicks, gunOf, gunsOf, magazineSize, reloadTicks } from '@guncircle/shared';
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
    <section class="ammunition gives-way" aria-label="Ammunition">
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
        {state.reloading > 0 && <em>Reloading</em>}
        <strong>{ammo}</strong> / {magazine}
      </p>
      {state.reloading > 0 ? (
        <Bar key="reload" kind="reload" label="Reloading" value={Math.max(0, reload - state.reloading)} max={reload} />
      ) : state.charge > 0 ? (
        <Bar key="charge" kind="reload" label="Charge" value={state.charge} max={chargeTicks(rules, state)} />
      ) : (
        <Bar key="magazine" kind="magazine" label="Magazine" value={ammo} max={magazine} />
      )}
    </section>
  );
}
