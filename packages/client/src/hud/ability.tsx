import './ability.css';
import { abilityOf } from '@guncircle/shared';
import { t, tContext } from '@guncircle/shared/words';
import type { JSX } from 'preact';
import { ControlKey } from '../controls/control-key.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import type { HudModel } from './hud-model.ts';

/** `ready` is from 0 to 1. */
function useAbility(hud: HudModel): { name: string; wait: string; ready: number } {
  const { name, cooldown } = abilityOf(hud.rules, hud.build.value);
  const seconds = hud.abilityWait.value / 10;
  return {
    name,
    wait: seconds > 0 ? t('{seconds} s', { seconds: Math.ceil(seconds) }) : '',
    ready: Math.max(0, 1 - seconds / cooldown),
  };
}

/** For a keyboard or a gamepad. */
export function AbilityRow({ hud }: { hud: HudModel }): JSX.Element {
  const { name, wait, ready } = useAbility(hud);
  return (
    <p class="ability" role="timer" aria-label={t('Ability')} data-ready={!wait} style={{ '--ready': ready }}>
      <ControlKey control="ability" />
      <bdi>{name}</bdi>
      <span>{wait || tContext('of an ability', 'Ready')}</span>
    </p>
  );
}

/** For a thumb. It acts as the finger lands, since an ability is often needed at once. */
export function AbilityButton({ hud }: { hud: HudModel }): JSX.Element | null {
  const { name, wait, ready } = useAbility(hud);
  if (!hud.build.value.alive) return null;
  const use = (): void => hud.act({ type: 'ability' });
  return (
    <button
      type="button"
      class="ability-button"
      aria-label={t('Ability: {name}', { name })}
      data-ready={!wait}
      style={{ '--ready': ready }}
      onMouseDown={keepFocus}
      onPointerDown={use}
      onClick={use}
    >
      {wait || <bdi>{name}</bdi>}
    </button>
  );
}
